<!-- A few words of someone's own, such as a name or a prize, for a box that fits its text. -->
<script lang="ts">
  const { text }: { text: string } = $props();
  /** A shorter word is made smaller rather than broken. */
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
