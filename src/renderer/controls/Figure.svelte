<!-- A value with its label. It must be placed inside a dl element. -->
<script lang="ts">
  import type { Value } from '../../messages/message';
  import { say } from '../words/words.svelte';

  const { label, value, isMoney = false }: { label: string; value: Value; isMoney?: boolean } = $props();
</script>

<div>
  <dt class="muted">{label}</dt>
  <dd class={{ money: isMoney }}>{say(value)}</dd>
</div>

<style>
  dt {
    font-size: 1rem;
    white-space: nowrap;
  }
  dd {
    font-size: var(--figure-size, 1.5rem);
    font-weight: 650;
    white-space: nowrap;
  }
</style>
