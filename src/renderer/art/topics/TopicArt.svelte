<!-- A topic's picture on its disc, which is `--art-size` wide. -->
<script lang="ts">
  import type { Topic } from '../../../engine/questions/topics/topic';
  import { on } from '../disc-picture';
  import Disc from '../Disc.svelte';
  import { pictureOf } from './pictures';

  const { topic }: { topic: Pick<Topic, 'id' | 'table'> } = $props();
</script>

<Disc picture={pictureOf(topic) ?? on('blue')} />
