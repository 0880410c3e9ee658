import { expect, test } from 'vitest';
import { english } from '../../messages/words';
import { parseClassList } from './class-list';

const CLASS = ['Amy Chan', 'Ben Li', '小明'];

test.each([
  ['one a line', 'Amy Chan\nBen Li\n小明'],
  ['Windows line ends, empty rows and spaces', '\ufeff\r\n Amy  Chan \r\n\r\nBen\u00a0Li\r\n小明\r\n'],
  ['one line with commas', 'Amy Chan, Ben Li，小明'],
  ['one line with semicolons', 'Amy Chan; Ben Li; 小明;'],
  ['a comma after each line', 'Amy Chan,\nBen Li,\n小明'],
  ['numbers', '1. Amy Chan\n2) Ben Li\n10 小明'],
  ['bullets', '• Amy Chan\n- Ben Li\n* 小明'],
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
  expect(parseClassList(text, []).value).toEqual({ added: CLASS, alreadyHere: [] });
});

test('a surname and a comma stay one name, and two pupils of one name are told apart', () => {
  expect(parseClassList('Chan, Amy\nBen\nben', []).value.added).toEqual(['Chan, Amy', 'Ben', 'ben 2']);
  expect(parseClassList('Student Name,Class\n"Chan, Tai Man",3B', []).value.added).toEqual(['Chan, Tai Man']);
});

test('pasting a list again adds only who is new', () => {
  const players = ['amy', 'Ben', 'Ben 2'].map((name) => ({ name }));
  expect(parseClassList('Amy\nBen\nBen\nCat', players).value).toEqual({
    added: ['Cat'],
    alreadyHere: ['Amy', 'Ben', 'Ben 2'],
  });
});

test.each([
  ['1\n2\n', 'There are no names in that yet.'],
  [
    `Amy\n${'word '.repeat(20)}`,
    '“word word word word word word …” does not look like one name. A name can have up to 40 characters.',
  ],
  ['Amy\n'.repeat(301), 'A list can have up to 300 names. Add the rest in a second go.'],
])('a bad list is refused, with its cause', (text, reason) => {
  expect(english.say(parseClassList(text, []).reason)).toBe(reason);
});
