<!-- What the preview shows when it has read nothing: one question, in each of the two layouts that can be read. -->
<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import X from '@lucide/svelte/icons/x';
  import { t } from '../../../words/words.svelte';

  const SHEET = [
    ['7 × 8', '56', '54', '63'],
    ['9 + 6', '15', '14', '16'],
    ['36 ÷ 4', '9', '8', '6'],
  ];
</script>

<div class="stack layouts">
  <h2>{t('packImport.layouts')}</h2>
  <div class="pair">
    <figure>
      <div class="paper sheet" aria-hidden="true">
        <b>{t('report.question')}</b><b><Check /></b><b><X /></b><b><X /></b>
        {#each SHEET.flat() as cell, index (index)}<span class={{ right: index % 4 === 1 }}>
            {cell}
          </span>{/each}
      </div>
      <figcaption>{t('packImport.layouts.sheet')}</figcaption>
    </figure>
    <figure>
      <p class="paper written">{t('packImport.pasteExample')}</p>
      <figcaption>{t('packImport.layouts.text')}</figcaption>
    </figure>
  </div>
</div>

<style>
  .layouts {
    gap: 2.6rem;
    justify-content: center;
    padding: 1.5rem 1rem 1.5rem 2.2rem;
    text-align: center;
  }
  h2 {
    font-size: 2.3rem;
    font-weight: 750;
  }
  .pair {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 2rem;
  }
  figure {
    margin: 0;
  }
  .paper {
    height: 15rem;
    margin-bottom: 1.8rem;
    border-radius: var(--radius);
    background: #f6f3ea;
    box-shadow:
      0.5rem 0.5rem 0 var(--veil-strong),
      var(--shadow);
    color: var(--ink);
    font-size: 1.3rem;
  }
  .sheet {
    display: grid;
    grid-template-columns: 2.4fr 1fr 1fr 1fr;
    overflow: hidden;
    rotate: -2deg;

    > * {
      display: grid;
      place-items: center;
      border: var(--hairline) solid #cfcbd8;
    }
    b {
      background: var(--paint-green);
    }
  }
  .right {
    background: #d3f3de;
    font-weight: 700;
  }
  .written {
    align-content: center;
    padding: 0 1.3rem;
    border-top: 1.4rem solid var(--paint-blue);
    line-height: 1.7;
    text-align: start;
    white-space: pre-line;
    rotate: 2deg;

    &::first-line {
      font-weight: 700;
    }
  }
  figcaption {
    font-size: 1.2rem;
  }
</style>
