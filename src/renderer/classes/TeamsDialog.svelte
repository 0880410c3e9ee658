<!-- One class's teams, over another screen. Each change is stored at once. -->
<script lang="ts">
  import type { ShownClass } from '../../contract/classes';
  import Dialog from '../controls/Dialog.svelte';
  import { t } from '../words/words.svelte';
  import TeamBoard from './TeamBoard.svelte';

  interface Props {
    schoolClass: ShownClass;
    onchange: (changed: ShownClass) => void;
    onclose: () => void;
  }
  const { schoolClass, onchange, onclose }: Props = $props();
</script>

<Dialog {onclose} title={t('classes.teams.title', { name: schoolClass.name })} width={68}>
  {#snippet tools()}
    <button class="button primary" data-default-focus onclick={onclose}>{t('classes.done')}</button>
  {/snippet}
  <div class="stack"><TeamBoard {schoolClass} {onchange} /></div>
</Dialog>

<style>
  .stack {
    gap: 0.7rem;
    height: 34rem;
  }
</style>
