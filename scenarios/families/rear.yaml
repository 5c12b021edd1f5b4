format: 1
about: A slow Mek that starts with its back to the enemy should turn.
board: [hexlance-1, hexlance-2]
ours:
  - { design: [Atlas AS7-D, Awesome AWS-8Q, Stalker STK-3F], column: 5-12, row: 10-13, facing: [S, SE, SW] }
theirs:
  - { design: [Warhammer WHM-6R, Marauder MAD-3R], column: 5-12, row: 2-5, facing: S }
rounds: 4
wants: guards_rear
floor: 0.85
