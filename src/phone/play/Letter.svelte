<!-- A choice's letter. Each has a colour of its own, as the buttons of a game controller do. -->
<script lang="ts">
  const { letter }: { letter: string } = $props();
  const PAINTS: Record<string, string> = { A: 'pink', B: 'blue', C: 'orange', D: 'violet' };
</script>

<span style:background="var(--paint-{PAINTS[letter]})" translate="no">{letter}</span>

<style>
  span {
    display: inline-grid;
    flex: none;
    place-items: center;
    width: 1.9rem;
    height: 1.9rem;
    border: 2px solid var(--ink);
    border-radius: 50%;
    color: var(--ink);
    font-size: 1.05rem;
    font-weight: 800;
    line-height: 1;
  }
</style>
