// How our own pages reach the player inside a console, without that being part of the element's public face.

import type { Player } from "./player.ts";

const players = new WeakMap<HTMLElement, Player>();

export const registerPlayer = (host: HTMLElement, player: Player): unknown => players.set(host, player);

export const playerOf = (host: HTMLElement): Player => players.get(host) as Player;
