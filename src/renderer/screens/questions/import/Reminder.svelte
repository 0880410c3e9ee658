<!-- A line about something that an import still needs, with the button that goes to it. -->
<script lang="ts">
  const { text, action, onclick }: { text: string; action: string; onclick: () => void } = $props();
</script>

<div class="row">
  <p>{text}</p>
  <button class="button" {onclick}>{action}</button>
</div>

<style>
  div {
    flex: none;
    padding: 0.45rem 0.6rem 0.45rem 1.1rem;
    border: var(--hairline) solid var(--line);
    border-radius: var(--radius);
    background: var(--raised);
  }
  p {
    flex: 1;
    font-size: 1rem;
  }
</style>
