<!-- Draws a few words that a user has typed, such as a name or a prize. It is meant to go inside `Fitted`. -->
<script lang="ts">
  const { text }: { text: string } = $props();
  /** A word of up to this length is never broken across lines. The text is made smaller instead. */
  const LONGEST_UNBROKEN = 14;
  const mayBreak = $derived(text.split(' ').some(({ length }) => length > LONGEST_UNBROKEN));
</script>

<span class={{ mayBreak }} dir="auto" translate="no">{text}</span>

<style>
  span {
    display: block;
    line-height: 1.02;
  }
  .mayBreak {
    overflow-wrap: anywhere;
  }
</style>
