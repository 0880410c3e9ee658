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

<Dialog onclose={app.closeDialog} title={t('help.title')} width={66}>
  <Choice
    label={t('label.show')}
    hideLabel
    options={[...SHOW_CHOICES, ['hosting', message('host.title')] as const]}
    bind:value={show}
  />
  <div class="columns">
    <ol class="stack">
      {#each rules as rule (rule.id)}<li>{say(rule)}</li>{/each}
    </ol>
    <dl>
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
    grid-template-columns: 1fr 29rem;
    gap: 2.5rem;
    min-height: 20rem;
    margin-top: 0.4rem;
  }
  ol {
    padding-left: 1.4rem;
    list-style: decimal;
  }
  li::marker {
    color: var(--accent);
    font-weight: 700;
  }
  dl {
    display: grid;
    grid-template-columns: auto 1fr;
    gap: 0.7rem 1rem;
    align-content: start;
  }
  dt {
    gap: 0.3rem;
    justify-content: end;
    font-size: 1.25rem;
  }
</style>
