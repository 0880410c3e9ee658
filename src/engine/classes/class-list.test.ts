import { describe, expect, test } from 'vitest';
import { english } from '../../messages/words';
import { linesLeftOut, parseClassList } from './class-list';

const CLASS = ['Amy Chan', 'Ben Li', '小明'];
const read = (text) => parseClassList(text, ['Rockets', 'Stars', 'Cobras']);
const namesIn = (text) => read(text).value.map(({ name }) => name);

test.each([
  ['one a line', 'Amy Chan\nBen Li\n小明'],
  ['Windows line ends, empty rows and spaces', '\ufeff\r\n Amy  Chan \r\n\r\nBen\u00a0Li\r\n小明\r\n'],
  ['one line with commas', 'Amy Chan, Ben Li，小明'],
  ['one line with semicolons', 'Amy Chan; Ben Li; 小明;'],
  ['a comma after each line', 'Amy Chan,\nBen Li,\n小明'],
  ['numbers', '1. Amy Chan\n2) Ben Li\n10 小明'],
  ['bullets', '• Amy Chan\n- Ben Li\n* 小明'],
  ['a title', 'Class 4B, spring term\nAmy Chan\nBen Li\n小明'],
  ['ages, classes and sexes', 'Amy\tChan\t9\t4B\tF\nBen\tLi\t10\t4B\tM\n小明\t\t9\t4B\tM'],
  ['the surname first, and a total', 'Surname,First name\nChan,Amy\nLi,Ben\n,小明\nTotal,3'],
  ['a heading', 'NAME\nAmy Chan\nBen Li\n小明'],
  ['a title above a heading', 'Class 4B, spring term\n\nStudent name:\nAmy Chan\nBen Li\n小明'],
  [
    'a spreadsheet',
    'No.\tFirst name\tSurname\tEmail\n1\tAmy\tChan\ta@school.example\n2\tBen\tLi\t\n\t\t\t\n3\t小明\t\t',
  ],
  ['other columns', 'Class\tName\tHouse\n4B\tAmy Chan\tRed\n4B\tBen Li\tBlue\n4B\t小明\tRed'],
  ['a CSV file’s text', 'Forename;Surname;Class\n"Amy";Chan;4B\nBen;Li;4B\n小明;;4B'],
  [
    'a school register',
    'Names for 4B\nNo.\tEnglish Name\tSex\tParent name\n1\tAmy Chan\tF\tJo\n2\tBen Li\tM\tAl\n3\t小明\tM\t',
  ],
])('a list with %s gives the same names', (_name, text) => {
  expect(read(text).value).toEqual(CLASS.map((name) => ({ name, team: null })));
});

test('a surname and a comma stay one name, and two pupils of one name are told apart', () => {
  expect(namesIn('Chan, Amy\nBen\nben')).toEqual(['Chan, Amy', 'Ben', 'ben 2']);
  expect(namesIn('Student Name,Class\n"Chan, Tai Man",3B')).toEqual(['Chan, Tai Man']);
});

describe.each(['\t', ',', ';'])('with %j between the columns', (delimiter) => {
  const NAMES = ['Amy Chan', 'Ben Li', 'Cat Wu', 'Dan Ho'];
  const pasted = (text) => text.replaceAll('|', delimiter).replaceAll('/', '\r\n');

  test.each([
    ['a heading', 'NAME|team/Amy Chan|Ants/Ben Li|Bees/Cat Wu|ANTS/Dan Ho|', ['Ants', 'Bees', 'Ants', null]],
    [
      'a title, empty rows and the team first',
      '4B spring||//Team name|First name|Surname/Ants|Amy|Chan/||/Bees|Ben|Li/Moths|Cat|Wu/Ants|Dan|Ho',
      ['Ants', 'Bees', 'Moths', 'Ants'],
    ],
    ['Spanish headings', 'Alumno|Equipo/Amy Chan|1/Ben Li|2/Cat Wu|3/Dan Ho|4', ['1', '2', '3', '4']],
    ['Chinese headings', '姓名|組別/Amy Chan|甲/Ben Li|乙/Cat Wu|甲/Dan Ho|乙', ['甲', '乙', '甲', '乙']],
    ['no heading', 'Amy Chan|Ants/Ben Li|Bees/Cat Wu|ants/Dan Ho|Bees', ['Ants', 'Bees', 'Ants', 'Bees']],
    ['only a title', 'Class 4B/Amy Chan|Red/Ben Li|Blue/Cat Wu|Green/Dan Ho', ['Red', 'Blue', 'Green', null]],
    [
      'a title that is no class’s',
      'Spring cup|/|/Amy Chan|1/Ben Li|2/Cat Wu|1/Dan Ho|2',
      ['1', '2', '1', '2'],
    ],
    ['numbers', '1|Amy|Chan|2/2|Ben|Li|1/3|Cat|Wu|2/4|Dan|Ho|3', ['2', '1', '2', '3']],
    [
      'numbers in words',
      'Team 1|Amy Chan/Team 2|Ben Li/TEAM 1|Cat Wu/2|Dan Ho',
      ['Team 1', 'Team 2', 'Team 1', 'Team 2'],
    ],
    [
      'the class’s own teams',
      'Amy Chan|cobras/Ben Li|Stars/Cat Wu|Rockets/Dan Ho|',
      ['cobras', 'Stars', 'Rockets', null],
    ],
    ['first names and surnames', 'Amy|Chan/Ben|Li/Cat|Wu/Dan|Ho', [null, null, null, null]],
  ])('a list with %s gives its teams', (_name, text, teams) => {
    expect(read(pasted(text)).value).toEqual(NAMES.map((name, row) => ({ name, team: teams[row] })));
  });

  test('twins, and a surname that is a colour, make no team', () => {
    expect(namesIn(pasted('Amy|Green/Ben|Green/Cat|Brown/Dan|White'))).toEqual([
      'Amy Green',
      'Ben Green',
      'Cat Brown',
      'Dan White',
    ]);
  });

  test('two families are not guessed to be two teams', () => {
    expect(english.say(read(pasted('Amy|Chan/Ben|Chan/Cat|Wu/Dan|Wu')).reason)).toMatch(
      /^Is “Chan” a team\? Put headings/,
    );
  });
});

const lines = (count, line) => Array.from({ length: count }, (_, row) => line(row)).join('\n');

test('a whole class of first names is in teams, whatever they are called', () => {
  const list = read(lines(24, (row) => `Child${row}\t${['Curie', 'Darwin', 'Newton'][row % 3]}`)).value;
  expect(list[4]).toEqual({ name: 'Child4', team: 'Darwin' });
});

test.each([
  ['1\n2\n', 'There are no names in that yet.'],
  [
    `Amy\n${'word '.repeat(20)}`,
    '“word word word word word word …” does not look like one name. A name can have up to 40 characters.',
  ],
  [
    `Name,Team\nAmy,${'word '.repeat(20)}`,
    'does not look like a team’s name. A name can have up to 30 characters.',
  ],
  ['Amy\n'.repeat(101), 'That would make 101 pupils, and a class can have up to 100.'],
  [lines(18, (row) => `Amy\t${(row % 9) + 1}`), 'That list has 9 teams, and a class can have up to 8.'],
  ['Name,Team', 'There are no names in that yet.'],
  ['Amy,Red,1\nBen,Blue,2', 'Is “1” a team?'],
  ['Amy\t7\nBen\t8', 'Is “7” a team?'],
])('a bad list is refused, with its cause', (text, reason) => {
  expect(english.say(read(text).reason)).toContain(reason);
});

test('the lines that gave no pupil are listed, whatever order a name’s parts come in', () => {
  const text = 'Class 4B\nSurname,First name\nChan,Amy\n007\nChan,Amy\n\nTotal,2';
  expect(linesLeftOut(text, read(text).value)).toEqual(['Class 4B', 'Surname,First name', '007', 'Total,2']);
});
