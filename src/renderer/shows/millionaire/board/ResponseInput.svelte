<!-- Draws the input that belongs to a question's kind. -->
<script lang="ts">
  import type { InputProps } from './kinds/kind-ui';
  import { kindUiOf } from './kinds/table';

  const props: InputProps = $props();
  const { Input } = $derived(kindUiOf(props.question));
</script>

<Input {...props} />
