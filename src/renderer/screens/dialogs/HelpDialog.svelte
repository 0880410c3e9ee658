<script lang="ts">
  import type { Show } from '../../../engine/show-ids';
  import { listOf, message } from '../../../messages/message';
  import Choice from '../../controls/Choice.svelte';
  import Dialog from '../../controls/Dialog.svelte';
  import { app } from '../../state/app.svelte';
  import { SHOW_CHOICES } from '../../words/names';
  import type { KeyHelp } from '../../shows/show-ui';
  import { uiOf } from '../../shows/table';
  import { say, t } from '../../words/words.svelte';
  import { HOSTING_HELP } from '../../hosting/help';

  const { initial }: { initial: Show | 'hosting' } = $props();
  let show = $derived(initial);

  const { rules, keys } = $derived(show === 'hosting' ? HOSTING_HELP : uiOf(show));

  const sharedKeys: KeyHelp[] = $derived([
    [[message('key.enter')], message('help.enter')],
    [[message('key.escape')], message(show === 'hosting' ? 'hosting.key.escape' : 'help.escape')],
    [['?', 'M'], listOf([message('help.thisPage'), message('frame.mute')])],
    [
      [navigator.userAgent.includes('Mac') ? message('key.macFullScreen') : 'F11'],
      message('help.fullScreen'),
    ],
  ]);
</script>

<Dialog onclose={app.closeDialog} title={t('help.title')} width={68}>
  {#snippet tools()}
    <Choice
      label={t('label.show')}
      hideLabel
      options={[...SHOW_CHOICES, ['hosting', message('host.title')] as const]}
      bind:value={show}
    />{/snippet}
  <div class="columns">
    <ol class="stack">
      {#each rules as rule (rule.id)}<li>{say(rule)}</li>{/each}
    </ol>
    <dl class="well">
      {#each [...keys, ...sharedKeys] as [caps, does], row (row)}
        <dt class="row">
          {#each caps as cap, index (index)}<kbd>{say(cap)}</kbd>{/each}
        </dt>
        <dd>{say(does)}</dd>
      {/each}
    </dl>
  </div>
</Dialog>

<style>
  .columns {
    display: grid;
    grid-template-columns: 1fr 31rem;
    gap: 1.5rem;
    min-height: 32rem;
  }
  ol {
    gap: 0.5rem;
    justify-content: space-evenly;
    counter-reset: rule;
  }
  li {
    display: flex;
    gap: 0.8rem;
    align-items: center;
    line-height: 1.2;

    &::before {
      content: counter(rule);
      counter-increment: rule;
      flex: none;
      width: 2.3rem;
      border-radius: 50%;
      background: var(--paint, var(--paint-orange));
      color: var(--ink);
      font-size: 1.25rem;
      font-weight: 750;
      line-height: 2.3rem;
      text-align: center;
    }
    &:nth-child(4n + 1) {
      --paint: var(--paint-teal);
    }
    &:nth-child(4n + 2) {
      --paint: var(--paint-violet);
    }
    &:nth-child(4n + 3) {
      --paint: var(--paint-pink);
    }
  }
  kbd {
    min-width: 1.8em;
    border-color: transparent;
    background: var(--light-fill);
    box-shadow: 0 0.18rem 0 var(--line);
    color: var(--ink);
    font-weight: 650;
  }
  dl {
    display: grid;
    grid-template-columns: auto 1fr;
    gap: 0.7rem 1rem;
    align-content: center;
    align-items: center;
    line-height: 1.15;
  }
  dt {
    gap: 0.3rem;
    justify-content: end;
    font-size: 1.25rem;
  }
</style>
