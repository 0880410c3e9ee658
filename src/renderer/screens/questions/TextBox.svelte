<!-- A box for a question's text, a choice or an explanation. It grows with what is typed in it. -->
<script lang="ts">
  interface Props {
    label: string;
    value: string;
    placeholder?: string;
    /** The id of a note about what is in the box. */
    describedBy?: string;
    ontype: (text: string) => void;
    onkeydown: (event: KeyboardEvent & { currentTarget: HTMLTextAreaElement }) => void;
  }
  const { label, value, placeholder, describedBy, ontype, onkeydown }: Props = $props();
</script>

<textarea
  dir="auto"
  translate="no"
  aria-label={label}
  aria-describedby={describedBy}
  {placeholder}
  {value}
  oninput={(event) => ontype(event.currentTarget.value)}
  {onkeydown}></textarea>

<style>
  textarea {
    field-sizing: content;
  }
</style>
