import type { VNode } from 'preact';
import { groupBy, sum } from '../../game/collections.ts';
import { type Design, isPlatoon, type Load, type Location } from '../../game/design.ts';
import type { LocationState } from '../../game/unit.ts';
import { AUTOMATIC_SHUTDOWN } from '../../rules/heat.ts';
import { healthColour, spaced } from './look.ts';
import { Meter } from './meter.tsx';
import { labelOf, type Piece } from './story.ts';

/** Where each location sits on five columns, as "row / column". Any other goes in the next free place. */
// biome-ignore format: a table
const PLANS: Partial<Record<Design['type'], Record<string, string>>> = {
  mek: {
    HD: '1 / 3', LA: '2 / 1', LT: '2 / 2', CT: '2 / 3', RT: '2 / 4', RA: '2 / 5', LL: '3 / 2', CL: '3 / 3', RL: '3 / 4',
    FLL: '1 / 2', FRL: '1 / 4', RLL: '3 / 2', RRL: '3 / 4',
  },
  vehicle: { FR: '1 / 3', LS: '2 / 2', TU: '2 / 3', RO: '2 / 3', RS: '2 / 4', RR: '3 / 3' },
};

function Plate({ design, location, state }: { design: Design; location: Location; state: LocationState }): VNode {
  const left = state.type === 'intact' ? state : { armor: 0, rearArmor: 0, structure: 0 };
  const inside = isPlatoon(design) ? 'troopers' : design.type === 'battle_armor' ? 'trooper' : 'structure';
  const layers: [string, number, number][] = [
    ['armor', left.armor, location.armor],
    ['rear', left.rearArmor ?? 0, location.rearArmor ?? 0],
    [inside, left.structure, location.structure],
  ];
  return (
    <div class={`plate ${state.type}`} style={{ gridArea: PLANS[design.type]?.[location.code] }}>
      <strong>{location.code}</strong>
      {layers.map(
        ([name, now, full]) =>
          full > 0 && (
            <div key={name} title={name}>
              <span>
                <abbr title={name}>{isPlatoon(design) ? name : name[0].toUpperCase()}</abbr>
                {now}/{full}
              </span>
              <Meter to={now / full} colour={healthColour(now / full)} />
            </div>
          ),
      )}
    </div>
  );
}

function damageText({ damage }: Load): string {
  if (damage.type === 'cluster') return `${damage.rack}×${damage.perHit}`;
  if (damage.type === 'variable') return [...new Set(damage.byRange)].join('/');
  if (damage.type === 'troopers') return `${Number(damage.each.toFixed(2))} each`;
  return damage.type === 'special' ? 'special' : String(damage.points);
}

function rangeText({ reach }: Load): string {
  if (reach.type === 'brackets') return reach.ranges.slice(0, 3).join('/');
  return reach.type === 'table' ? String(reach.modifiers.length - 1) : '';
}

function troublesOf({ design, condition, position, fate, carrier, swarming }: Piece): string[] {
  const { breakdowns: broken, crewHits } = condition;
  const flags = {
    'destroyed: shown as last seen': fate === 'destroyed',
    'off the board or out of sight': fate === 'gone',
    prone: position?.prone,
    stuck: position?.stuck,
    'shut down': condition.shutDown,
    unconscious: condition.unconscious,
    immobile: condition.immobile,
    crippled: condition.crippled,
    [`carried by #${carrier}`]: carrier !== undefined,
    [`swarming #${swarming}`]: swarming !== undefined,
    [`crew hits: ${crewHits}`]: crewHits > 0,
    'driver hit': broken?.driverHit,
    'commander hit': broken?.commanderHit,
    'engine hit': broken?.engineHit,
    'turret locked': broken?.turretLocked,
    stunned: broken?.stunned,
    'stabilizer lost': broken?.stabilizersLost.length,
    [`sensor hits: ${broken?.sensorHits}`]: broken?.sensorHits,
    [`driving +${broken?.steering}`]: broken?.steering,
  };
  const criticals = design.parts.flatMap(({ kind, name, location = -1, slots }, part) => {
    const hits = condition.partHits[part];
    const standing = condition.locations[location]?.type !== 'destroyed';
    return hits > 0 && standing
      ? [`${design.locations[location]?.code ?? ''} ${name ?? spaced(kind)} ${hits}/${slots} hit`]
      : [];
  });
  return [...Object.keys(flags).filter((flag) => flags[flag]), ...criticals];
}

function Arms({ piece: { design, condition } }: { piece: Piece }): VNode {
  const stores = groupBy(design.bins.entries(), ([, { ammo }]) => ammo);
  return (
    <>
      {design.weapons.length > 0 && (
        <table class="weapons">
          <thead>
            <tr>
              <th>Weapon</th>
              <th>In</th>
              <th>Damage</th>
              {design.tracksHeat && <th>Heat</th>}
              <th>Range</th>
            </tr>
          </thead>
          <tbody>
            {design.weapons.map(({ mount, name, location = -1, arc, loads }) => {
              const load = loads.at(0);
              return (
                <tr key={mount} class={condition.deadWeapons.includes(mount) ? 'dead' : ''}>
                  <td>
                    {name}
                    {arc === 'rear' && ' (rear)'}
                  </td>
                  <td>{design.locations[location]?.code}</td>
                  <td>{load && damageText(load)}</td>
                  {design.tracksHeat && <td>{load?.heat}</td>}
                  <td>{load && rangeText(load)}</td>
                </tr>
              );
            })}
          </tbody>
        </table>
      )}
      {stores.size > 0 && <h3>Ammunition</h3>}
      <table class="ammunition">
        <tbody>
          {[...stores].map(([ammo, bins]) => {
            const [left, full] = [sum(bins, ([bin]) => condition.shots[bin]), sum(bins, ([, { shots }]) => shots)];
            return (
              <tr key={ammo}>
                <td>{ammo}</td>
                <td class="bar wide">
                  <Meter to={left / Math.max(1, full)} />
                </td>
                <td>
                  {left}/{full}
                </td>
              </tr>
            );
          })}
        </tbody>
      </table>
    </>
  );
}

export function RecordSheet({ piece }: { piece: Piece }): VNode {
  const { design, condition, gunnery, piloting } = piece;
  const { heat, walk, run, jump, battleValue } = condition;
  return (
    <div class="sheet">
      <h2>{labelOf(piece)}</h2>
      <p class="faint">
        {Number(design.tons.toFixed(1))} t {design.motion} {design.type === 'mek' ? 'Mek' : spaced(design.type)} · moves{' '}
        {walk}/{run}/{jump} · skills {gunnery}/{piloting} · BV {battleValue} of {design.battleValue}
      </p>
      <p class="chips">
        {troublesOf(piece).map((trouble, index) => (
          <span key={index} class="chip trouble">
            {trouble}
          </span>
        ))}
      </p>
      <div class={isPlatoon(design) ? 'plates platoon' : 'plates'}>
        {design.locations.map(
          (location, index) =>
            // A platoon's second location only holds its field guns.
            (isPlatoon(design) ? index === 0 : location.armor + location.structure > 0) && (
              <Plate key={index} design={design} location={location} state={condition.locations[index]} />
            ),
        )}
      </div>
      {heat.type === 'scale' && (
        <p class="heat">
          Heat {heat.level}
          <Meter to={heat.level / AUTOMATIC_SHUTDOWN} colour="#f0883e" />
          <span class="faint">sheds {heat.sinks}</span>
        </p>
      )}
      <Arms piece={piece} />
    </div>
  );
}
