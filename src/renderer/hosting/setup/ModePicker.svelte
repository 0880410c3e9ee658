<script lang="ts">
  import Armchair from '@lucide/svelte/icons/armchair';
  import Briefcase from '@lucide/svelte/icons/briefcase';
  import Users from '@lucide/svelte/icons/users';
  import { SHOW_OF_MODE, HOSTED_MODES, type HostedModeName } from '../../../engine/hosting/limits';
  import { t } from '../../words/words.svelte';

  let { way = $bindable() }: { way: HostedModeName } = $props();
  const ICONS = { everyone: Users, 'hot-seat': Armchair, deal: Briefcase };
</script>

<fieldset>
  <legend class="unseen">{t('host.way')}</legend>
  {#each HOSTED_MODES as each (each)}
    {const Icon = $derived(ICONS[each])}
    <label class="panel" data-show={SHOW_OF_MODE[each]}>
      <input
        class="covering"
        type="radio"
        name="way"
        aria-label={t(`way.${each}.name`)}
        aria-describedby="about-{each}"
        checked={each === way}
        onchange={() => (way = each)}
      />
      <span class="icon"><Icon /></span>
      <span>
        <span class="eyebrow">{t(`${SHOW_OF_MODE[each]}.name`)}</span>
        <strong>{t(`way.${each}.name`)}</strong>
      </span>
      <span class="muted about" id="about-{each}">{t(`way.${each}.about`)}</span>
    </label>
  {/each}
</fieldset>

<style>
  fieldset {
    display: grid;
    grid-column: 1 / -1;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    gap: 1rem;
  }
  label {
    position: relative;
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: 0.35rem 0.8rem;
    align-content: start;
    align-items: center;
    padding: 0.8rem 1.2rem;

    &:hover {
      background: var(--wall);
    }
    &:has(:checked) {
      border-color: var(--text);
      outline: 0.12rem solid var(--text);
      background: linear-gradient(150deg, var(--raised), var(--wall));
    }
  }
  .icon {
    display: grid;
    place-items: center;
    width: 3rem;
    height: 3rem;
    border-radius: 50%;
    background: var(--veil-strong);
    font-size: 1.4rem;
  }
  :checked + .icon {
    background: var(--light-fill);
    color: var(--ink);
  }
  strong {
    display: block;
    font-size: 1.45rem;
    line-height: 1.1;
  }
  .about {
    grid-column: 1 / -1;
    font-size: 1.05rem;
    line-height: 1.2;
  }
</style>
