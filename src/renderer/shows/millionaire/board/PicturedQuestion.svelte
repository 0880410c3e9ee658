<!--
  Lays out a question that has a picture or a diagram, together with its input, in a parent that has a height of its
  own. A wide one goes over the input. A tall or square one gets a column beside both the text and the input.
-->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { AskedQuestion } from '../../../../engine/millionaire/view';
  import { present } from '../../../../engine/result';
  import { illustrationSizeOf, shownTextOf } from './illustration';
  import Illustration from './Illustration.svelte';
  import type { InputRoom } from './kinds/kind-ui';
  import { kindUiOf } from './kinds/table';
  import { columnWidth, inRem, isBrief, PICTURE_GAP } from './picture-layout';

  interface Props {
    question: AskedQuestion;
    /** The room that the input needs, where that is not what it needs on the solo board. */
    inputRoom?: InputRoom;
    /** Draws the text and then the input. If the picture has its own column, they are narrow and must leave it out. */
    children: Snippet<[hasColumn: boolean]>;
  }
  const { question, inputRoom, children }: Props = $props();
  const text = $derived(shownTextOf(question));
  /**
   * The audience's vote stands beside the text, so the text's column must be at least this wide.
   * A sum's hint is longer than a friend's guess, and needs more.
   */
  const NARROWEST_WITH_VOTE = { picture: 34, diagram: 38 };
  let [width, height] = $state([NaN, NaN]);
  /** Nothing is drawn until the room has been measured, later in the same frame. It would otherwise be drawn twice. */
  const isMeasured = $derived(!Number.isNaN(width));

  const column = $derived.by(() => {
    const input = inputRoom ?? kindUiOf(question).roomFor(question);
    const withVote = NARROWEST_WITH_VOTE[question.diagram ? 'diagram' : 'picture'];
    const narrowest = Math.max(input.narrowest, question.help.audience ? withVote : 0);
    const size = present(illustrationSizeOf(question));
    return columnWidth({ text }, size, inRem(width, height), { ...input, narrowest });
  });
</script>

<div
  class="pictured-question"
  style:gap="{PICTURE_GAP}rem"
  bind:clientWidth={width}
  bind:clientHeight={height}
>
  {#if isMeasured}
    {#if column !== null}
      <div style:width="{column}rem"><Illustration {question} /></div>
    {/if}
    <div
      class={[
        'words',
        { brief: column !== null && isBrief(text) && (question.isSum || !question.help.friend) },
      ]}
      style:gap="{PICTURE_GAP}rem"
    >
      {@render children(column !== null)}
    </div>
  {/if}
</div>

<style>
  .pictured-question {
    display: flex;
    contain: size;
  }
  .words {
    display: grid;
    flex: 1;
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
    min-width: 0;
  }
  .brief {
    grid-template-rows: minmax(0, 13rem) auto;
    align-content: center;
  }
</style>
