import { strToU8, unzipSync, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { flag } from '../../picture-files/drawings.test-support';
import { odsOf, odsRow, picturesIn, refusalOf, xlsxOf } from '../files.test-support';
import { mentionsPicture } from './mentions-picture';

test.each([
  ...[
    'Look at the diagram. What is X?',
    'The graph shows a journey. How far?',
    'Name the river on the map below.',
  ],
  ...['Which organ is labelled A in the figure?', 'What is in this photograph?', 'Figure 2 shows a cell.'],
  ...[
    'Observa el mapa. ¿Qué río es?',
    '¿Qué animal aparece en la imagen?',
    '¿Qué muestra la siguiente figura?',
  ],
  ...['如图，求角A。', '下圖是哪種動物？', '圖中的動物是甚麼？', '观察下面的地图，回答问题。'],
])('%s points at a picture', (text) => expect(mentionsPicture(text)).toBe(true));

test.each([
  ...[
    'Who painted Basil in The Picture of Dorian Gray?',
    'Which kind of graph shows shares?',
    'What does a map show?',
  ],
  ...[
    'Name the following figure of speech.',
    'Where is the graph above the x-axis?',
    'Round this figure: 3.14',
  ],
  ...[
    '¿Cuál es la siguiente figura retórica?',
    '¿Qué es un mapa?',
    '¿Quién sale en la imagen de marca de KFC?',
  ],
  ...['以下图形哪个有三条边？', '網上圖書館有甚麼好處？', '地图中的比例尺有什么用？'],
])('%s does not', (text) => expect(mentionsPicture(text)).toBe(false));

const FLAGS = [flag(0, 24), flag(1, 24)];

function withFiles(zip, files) {
  const added = Object.entries(files).map(([name, file]) => [
    name,
    typeof file === 'string' ? strToU8(file) : file,
  ]);
  return zipSync({ ...unzipSync(zip), ...Object.fromEntries(added) });
}

const cell = (text) => (text.startsWith('<') ? text : `<c t="inlineStr"><is><t>${text}</t></is></c>`);
const row = (...cells) => `<row ht="100">${cells.map(cell).join('')}</row>`;
const HEADER = row('Question', 'Image', 'Correct', 'Wrong 1', 'Wrong 2');
const asking = (picture = '') => row('Whose flag?', picture, 'Peru', 'Mali');
const links = (...targets) =>
  `<Relationships>${targets.map((target, at) => `<Relationship Id="r${at}" Target="${target}"/>`).join('')}</Relationships>`;
const MEDIA = { 'xl/media/0.png': FLAGS[0], 'xl/media/1.png': FLAGS[1] };
const pic = (link, name = '') =>
  `<xdr:pic><xdr:nvPicPr><xdr:cNvPr name="${name}" descr="Flag"/></xdr:nvPicPr><xdr:blipFill><a:blip ${link}/></xdr:blipFill></xdr:pic>`;

test('a floating picture goes to the question of its row', async () => {
  const anchor = (at, column, link, offset = 0) =>
    `<xdr:oneCellAnchor><xdr:from><xdr:col>${column}</xdr:col><xdr:row>${at}</xdr:row><xdr:rowOff>${offset * 12700}</xdr:rowOff></xdr:from><xdr:ext cy="1000000"/>${pic(link)}</xdr:oneCellAnchor>`;
  const [first, second] = ['r:embed="r0"', 'r:embed="r1"'];
  const anchors = [
    anchor(0, 0, second),
    anchor(1, 4, first).replace('<a:blip', '<a:srcRect b="20000"/>$&'),
    anchor(1, 1, second, 95),
    ...[anchor(3, 5, first), anchor(3, 1, second)],
    anchor(4, 1, 'r:link="r2"'),
    ...[anchor(5, 2, first), anchor(5, 3, second)],
    anchor(9, 1, first),
  ];
  const file = withFiles(
    xlsxOf(`${HEADER}${asking().repeat(4)}${row('Which is Peru’s?')}<drawing r:id="r0"/>`),
    {
      ...MEDIA,
      'xl/worksheets/_rels/one.xml.rels': links('../drawings/one.xml'),
      'xl/drawings/one.xml': `<xdr:wsDr>${anchors.join('')}</xdr:wsDr>`,
      'xl/drawings/_rels/one.xml.rels': links(
        '../media/0.png',
        '../media/1.png',
        'https://example.org/a.png',
      ),
    },
  );
  expect(await picturesIn(file, FLAGS)).toEqual([
    '0 Flag packFlag.pictureAltered',
    '1 Flag',
    '1 Flag packFlag.morePictures',
    'needed packFlag.picture',
    'packSkip.pictureChoices',
    'packSkip.loosePicture',
  ]);
});

test('pictures that Excel and WPS place in cells are read', async () => {
  const formula = (text) => `<c t="str"><f>_xlfn.${text}</f><v>=${text}</v></c>`;
  const cells = [
    '<c t="e" vm="1"><v>#VALUE!</v></c>',
    formula('DISPIMG("ID_1",1)'),
    formula('IMAGE("https://example.org/a")'),
  ];
  const file = withFiles(xlsxOf(HEADER + cells.map(asking).join('')), {
    ...MEDIA,
    'xl/metadata.xml': `<metadata><metadataTypes><metadataType name="XLRICHVALUE"/></metadataTypes>
      <futureMetadata name="XLRICHVALUE"><bk><extLst><ext><xlrd:rvb i="0"/></ext></extLst></bk></futureMetadata>
      <valueMetadata><bk><rc t="1" v="0"/></bk></valueMetadata></metadata>`,
    'xl/richData/rdrichvalue.xml': '<rvData><rv s="0"><v>1</v><v>5</v><v>Stripes</v></rv></rvData>',
    'xl/richData/rdrichvaluestructure.xml':
      '<rvStructures><s t="_localImage"><k n="_rvRel:LocalImageIdentifier"/><k n="CalcOrigin"/><k n="Text"/></s></rvStructures>',
    'xl/richData/richValueRel.xml': '<richValueRels><rel r:id="r0"/><rel r:id="r1"/></richValueRels>',
    'xl/richData/_rels/richValueRel.xml.rels': links('../media/0.png', '../media/1.png'),
    'xl/cellimages.xml': `<etc:cellImages><etc:cellImage>${pic('r:embed="r0"', 'ID_1')}</etc:cellImage></etc:cellImages>`,
    'xl/_rels/cellimages.xml.rels': links('media/0.png'),
  });
  expect(await picturesIn(file, FLAGS)).toEqual(['1 Stripes', '0 Flag', 'needed packFlag.picture']);
});

test('an ods gives the pictures in its cells, and reports one that is fixed to the page', async () => {
  const frame = (file) =>
    `<draw:frame><draw:image xlink:href="${file}"/><svg:desc>Flag</svg:desc></draw:frame>`;
  const rowWith = (file) =>
    odsRow(['Whose flag?', 'Peru', 'Mali']).replace('</table:table-cell>', `${frame(file)}$&`);
  const rows = [
    odsRow(['Question', 'Correct', 'Wrong']),
    rowWith('Pictures/a.png'),
    rowWith('../elsewhere.png'),
  ];
  const file = withFiles(odsOf(`<table:shapes>${frame('Pictures/a.png')}</table:shapes>${rows.join('')}`), {
    'Pictures/a.png': FLAGS[0],
  });
  expect(await picturesIn(file, FLAGS)).toEqual([
    '0 Flag',
    'needed packFlag.picture',
    'packSkip.loosePicture',
  ]);
});

test('only its pictures may take a zip over 20 MB, and a bomb is no picture', async () => {
  const sheet = unzipSync(xlsxOf(HEADER + asking()));
  const refusalWith = (name, megabytes, level) =>
    refusalOf(zipSync({ ...sheet, [name]: [new Uint8Array(megabytes * 2 ** 20), { level }] }));
  expect(await refusalWith('xl/media/a.png', 21, 0)).toBeUndefined();
  expect(await refusalWith('xl/media/a.mp4', 21, 0)).toMatch(/limit of 20 MB/);
  expect(await refusalWith('xl/media/a.png', 101, 1)).toMatch(/once unpacked/);
});
