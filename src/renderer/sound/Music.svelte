<!-- Plays the music for the current show and tension, and stops it while the window is hidden. It draws nothing. -->
<script lang="ts">
  import type { Show } from '../../engine/show-ids';
  import type { Tension } from '../board/presentation';
  import { playMusic, stopMusic } from './play';

  const { show, tension, volume }: { show?: Show; tension: Tension | null; volume: number } = $props();
  /** The music starts after this delay. Recording a loop uses the CPU, so the screen is given time to change first. */
  const DELAY_MS = 600;

  let visibility = $state(document.visibilityState);
  $effect(() => {
    if (!show || tension === null || volume === 0 || visibility === 'hidden') return stopMusic();
    const timer = setTimeout(playMusic, DELAY_MS, show, tension, volume);
    return () => clearTimeout(timer);
  });
</script>

<svelte:document bind:visibilityState={visibility} />
