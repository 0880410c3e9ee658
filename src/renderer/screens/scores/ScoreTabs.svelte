<!-- Switches between the two pages of Scores: the top tens, and the history of every game played. -->
<script lang="ts">
  import Choice from '../../controls/Choice.svelte';
  import { app } from '../../state/app.svelte';
  import { t } from '../../words/words.svelte';

  const { page }: { page: 'scores' | 'history' } = $props();
</script>

<Choice
  label={t('history.pages')}
  hideLabel
  options={[
    ['scores', { id: 'scores.topTen' }],
    ['history', { id: 'history.title' }],
  ]}
  bind:value={() => page, (name) => app.go({ name })}
/>
