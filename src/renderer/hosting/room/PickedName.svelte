<script lang="ts">
  import TeamName from '../teams/TeamName.svelte';
  import { t } from '../../words/words.svelte';

  const { name }: { name: string } = $props();
</script>

<section class="panel" aria-label={t('action.pick-name')}>
  <h2 class="eyebrow">{t('room.picked')}</h2>
  <p><TeamName {name} largest={7} /></p>
</section>

<style>
  section {
    position: absolute;
    inset: 0;
    display: flex;
    flex-direction: column;
    width: 48rem;
    height: 16rem;
    margin: auto;
    padding: 1.6rem 2rem 1.2rem;
    border-color: var(--accent);
    background: radial-gradient(80% 100% at 50% 0, var(--raised), var(--panel));
    box-shadow: var(--shadow);
    text-align: center;
    animation: pop 0.25s var(--ease);
  }
  h2 {
    font-size: 1.6rem;
  }
  p {
    display: flex;
    flex: 1;
    animation: pop 0.4s 0.45s var(--ease) backwards;
  }
</style>
