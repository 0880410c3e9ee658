/** Messages about the pictures in questions. */
export const picturesEn = {
  'picture.aloud': 'Picture: {description}',
  'picture.present': 'There is a picture.',
  'picture.undescribed': 'The question’s picture',
  'picture.missingHere': 'The picture is missing.',
  'picture.enlarge': 'Enlarge the picture',
  'picture.enlargeWith': 'Enlarge the picture ({key})',
  'picture.enlarged': 'Enlarged picture',
  'picture.tooLarge': 'This picture is over {megabytes} MB. Save a smaller copy, and add that.',
  'picture.tooManyPixels': 'This picture is over {megapixels} megapixels. Save a smaller copy, and add that.',
  'picture.notOpened': 'Primetime could not open this picture. Save a smaller copy, and add that.',
  'picture.notStored': 'The picture could not be saved. {cause}',
  'picture.fileKind': 'Pictures',
  'picture.heic': 'This is a HEIC photograph, which Primetime cannot open. Save it as a JPEG, and add that.',
  'picture.svg': 'This is an SVG drawing, which Primetime cannot open. Save it as a PNG, and add that.',
  'picture.unreadable': 'This picture is damaged, or is not a JPEG, PNG, WebP or GIF.',
} as const;
