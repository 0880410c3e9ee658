<!-- Fills the panel of players where there is nothing to fill in, with a heading and a line that say who will play. -->
<script lang="ts">
  const { title, about }: { title: string; about: string } = $props();
</script>

<div class="stack">
  <strong>{title}</strong>
  <p class="muted">{about}</p>
</div>

<style>
  div {
    flex: 1;
    gap: 0.3rem;
    justify-content: center;
    padding: 0 1.5rem;
    text-align: center;
  }
  strong {
    font-size: 2rem;
  }
</style>
