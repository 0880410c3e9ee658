<!-- A labelled figure, inside a dl. -->
<script lang="ts">
  const { label, value, isMoney = false }: { label: string; value: string; isMoney?: boolean } = $props();
</script>

<div>
  <dt class="muted">{label}</dt>
  <dd class={{ money: isMoney }}>{value}</dd>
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
