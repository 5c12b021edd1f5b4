format: 1
about: A Mek with more guns than heat sinks must not fire itself to a shutdown.
board: [hexlance-1, hexlance-2]
ours:
  - { design: [Rifleman RFL-3N, Hunchback HBK-4P, Black Hawk (Nova) Prime], column: 5-12, row: 10-12, facing: N }
theirs:
  - { design: [Atlas AS7-D, Awesome AWS-8Q], column: 5-12, row: 5-7, facing: S }
rounds: 6
wants: stays_cool
floor: 0.85
controls: [fires]
