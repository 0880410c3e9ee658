<!-- The input for a number: a box and a pad. Once revealed, it shows the player's number beside the right one. -->
<script lang="ts">
  import MoveHorizontal from '@lucide/svelte/icons/move-horizontal';
  import { isNumeral } from '../../../../../engine/questions/kinds/numeral';
  import { numeral } from '../../../../../messages/message';
  import Fitted from '../../../../controls/Fitted.svelte';
  import NumberPad from '../../../../controls/NumberPad.svelte';
  import { withKey, withTrueMinus } from '../../../../input/typed-number';
  import { decimalSign, say, t } from '../../../../words/words.svelte';
  import type { InputProps } from './kind-ui';
  import { rangeNote, toleranceNote } from '../../../../../messages/number-answer';
  import NumberPlate from './NumberPlate.svelte';

  const {
    question,
    selected,
    locked,
    draft = '',
    isNarrow,
    isAnswerOnly,
    ondraft,
  }: InputProps<'number'> = $props();
  const { unit } = $derived(question);
  const [tolerance] = $derived(toleranceNote(question));
  const past = $derived('answer' in question ? question : null);
  const range = $derived(!past && question.help.range && rangeNote(question));
  const given = $derived([locked, selected].find(isNumeral));
  const text = $derived(withTrueMinus(draft) || (given ? say(numeral(given)) : ''));
  const hasPad = $derived(ondraft !== undefined && !past);
</script>

{#snippet notes()}
  <p class="notes">
    <Fitted largest={1.4}>
      {#if range}<strong><MoveHorizontal /> {say(range)}</strong>{/if}
      {#if tolerance}<span class="muted">{say(tolerance)}</span>{/if}
    </Fitted>
  </p>
{/snippet}

<div class={['number', { hasPad, narrow: isNarrow, playable: ondraft, pictured: question.picture }]}>
  {#if past}
    <div class="column">
      <div class="pair">
        {#if isNumeral(past.reply) && past.reply !== past.answer && !isAnswerOnly}
          <div class="column">
            <p class="eyebrow" aria-hidden="true">{t('typed.yours')}</p>
            <NumberPlate
              label={t('typed.yours')}
              text={say(numeral(past.reply))}
              {unit}
              look={past.outcome === 'wrong' ? 'wrong' : 'right'}
            />
          </div>
        {/if}
        <div class="column">
          {#if !isAnswerOnly}<p class="eyebrow" aria-hidden="true">{t('typed.right')}</p>{/if}
          <NumberPlate label={t('typed.right')} text={say(numeral(past.answer))} {unit} look="right" />
        </div>
      </div>
      {#if tolerance}{@render notes()}{/if}
    </div>
  {:else}
    <div class="column">
      <NumberPlate
        label={t('typed.yours')}
        {text}
        {unit}
        look={isNumeral(locked) ? 'locked' : given ? 'selected' : 'plain'}
      />
      {#if range || tolerance}{@render notes()}{/if}
    </div>
    {#if ondraft}
      <NumberPad disabled={Boolean(locked)} onkey={(key) => ondraft(withKey(draft, key, decimalSign()))} />
    {/if}
  {/if}
</div>

<style>
  .number {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.4rem 1rem;
    align-items: center;
  }
  .pictured {
    --plate-height: 4.6rem;
  }
  /* The pad's room is kept after it has gone, so that the question does not move at the reveal. */
  .playable {
    min-height: 9.25rem;
  }
  .hasPad {
    grid-template-columns: minmax(0, 1fr) 33rem;

    .notes {
      height: 3.3rem;
    }
  }
  .narrow.hasPad {
    grid-template-columns: minmax(0, 1fr);

    .notes {
      height: 2.2rem;
    }
  }
  .column {
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: 0.25rem;
    align-items: center;
    min-width: 0;
  }
  .pair {
    display: flex;
    gap: 0.5rem 1.2rem;
    align-items: end;
    width: 100%;
  }
  .narrow .pair {
    flex-direction: column;
    align-items: stretch;
  }
  .notes {
    display: flex;
    width: 100%;
    height: 1.9rem;
    text-align: center;
  }
  strong {
    color: var(--sky);

    :global(svg) {
      vertical-align: -0.22em;
    }
  }
  .notes :is(strong, .muted) {
    display: inline-block;
    margin: 0 0.3em;
  }
</style>
