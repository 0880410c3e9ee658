<!-- A team's name, drawn as large as fits. Its parent must be a flex box. -->
<script lang="ts">
  import Fitted from '../../controls/Fitted.svelte';
  import OwnText from '../../words/OwnText.svelte';

  /** `largest` is in rem. */
  const { name, largest }: { name: string; largest: number } = $props();
</script>

<Fitted {largest}><strong><OwnText text={name} /></strong></Fitted>
