- id: hncontract-scan
  name: hncontract scan
  description: Finds the selectors that Hacker News's changes have broken.
  entry: .ci/hook scan
  language: script
  pass_filenames: false

- id: hncontract-boundaries
  name: hncontract boundaries check
  description: Enforces the import boundaries of a Swift project.
  entry: .ci/hook boundaries check
  language: script
  files: (\.swift|\.pbxproj|hncontract.*\.json)$
  pass_filenames: false
