/*
 * Going away and coming back in a casual game, which has no witness. `cargo xtask model` checks it.
 *
 * One seat lies: it signs whatever it likes and chooses who hears it, but signs only for itself.
 * It falls silent once a log outgrows HORIZON entries. An honest seat can press Step away, or lose
 * touch with the other honest seats for any length of time, which covers both a sleep and a split.
 *
 * Packets take any time and come in any order, except that whatever honest seats in touch have to
 * tell each other arrives before one suspects another.
 *
 * -DLIAR=2           the liar has the highest seat instead of the lowest
 * -DHOLE_NO_HEALING  seats that have set each other away go on as two tables
 */

#include "log.pml"

#ifndef SEATS
#define SEATS 3
#endif
#ifndef LIAR
#define LIAR 0 /* the lowest seat, which wins ties and is on turn */
#endif
#ifndef HORIZON
#define HORIZON 2
#endif
#ifndef ABSENCES
#define ABSENCES 1
#endif

#define bit(seat)   (1 << (seat))
#define EVERYONE    (bit(SEATS) - 1)
#define HONEST      (EVERYONE - bit(LIAR))
#define lowest(set) ((set) & -(set))
#define live(log)   (EVERYONE - out[log])
#define on_turn(log) lowest(live(log))

/* The honest seats that pass a test. */
#define those(test) (HONEST & (test(0) | test(1) << 1 | test(2) << 2 | test(3) << 3))

short chain[4] = ROOT;
byte dropping[4]; /* who is out once the current drop is done */
byte knows_cheat; /* the seats that hold two signatures of the liar */
#define is_live(seat) (!(out[chain[seat]] & bit(seat)))
#define stopped(seat) (is_live(seat) && dropping[seat] != out[chain[seat]])

/* The latest things that honest seats have signed. The liar can use them at any later time. */
short signed_at[4], stop_at[4], verdict_at, stepped_at;
byte named[4], stop_for[4], verdict_for, stepped;
bool verdict_in_stop;

byte apart;      /* the seats that the other honest ones do not hear */
byte absences;   /* how many there have been */
bool liar_asks;  /* whether the liar asks to return */

/* The choices of one step. */
byte me, peer, topic, seats;
short crafted;

/* Scratch, and the properties by name, so that a failure says which. */
hidden short next;
hidden byte each, changed, passes, waiting;
hidden byte seats_together_agree, the_table_goes_on, everyone_is_back, all_agree;

/* Tests for `those`, as `me` sees the log `next`. */
#define heard(seat)       ((apart >> (seat) & 1) == (apart >> me & 1))
#define has_signed(seat)  (signed_at[seat] == next)
#define has_stopped(seat) (stop_for[seat] == seats && same_epoch(stop_at[seat], next))
#define is_behind(seat)   (!further(stop_at[seat], next))
#define plays_here(seat)  (heard(seat) && is_live(seat) && contains(chain[seat], next))
#define plays(seat)       (heard(seat) && is_live(seat))
#define asks(seat) \
    (heard(seat) && !is_live(seat) && contains(next, chain[seat]) && same_epoch(chain[seat], next))
#define stands_here(seat) \
    (heard(seat) && dropping[seat] == dropping[me] && stopped(seat) == stopped(me) \
     && (stopped(me) -> same_epoch(chain[seat], next) : chain[seat] == next))

/* An Attend round brings back the seats that every live seat names. */
#define names(seat) (out[next] & bit(seat) -> EVERYONE : named[seat])
#define named_by(seat) (seat == LIAR || seat >= SEATS -> EVERYONE : names(seat))
#define returning (out[next] & named_by(0) & named_by(1) & named_by(2) & named_by(3))

/* Referee::check_stops, for a drop of `seats` at `next`. The liar's stop can name any log. */
#define can_drop \
    (includes(seats, out[next]) && seats != out[next] && seats != EVERYONE \
     && includes(those(has_stopped) & those(is_behind), HONEST & ~seats))

/* Of two tables, the larger goes on, then the one with the lowest seat that the other lacks. */
#define beats(a, b) (size(a) > size(b) || size(a) == size(b) && lowest((a) ^ (b)) & (a))

/* Whether all the live seats of `next` are heard playing in it. The liar says so if it is there. */
#define is_played(liar_there) \
    includes(those(plays_here) | (liar_there -> bit(LIAR) : 0), live(next))

inline adopt() {
    /* A seat that is out has no drop of its own, and a return starts afresh. */
    dropping[me] = (is_live(me) && !(out[next] & bit(me)) && same_epoch(next, chain[me]) ->
                    dropping[me] | out[next] : out[next]);
    chain[me] = next;
    changed = true;
    printf("seat %d goes on from ", me);
    print_log(next)
}

inline stop(set) {
    if
    :: is_live(me) && ((set) & ~bit(me) & ~dropping[me]) ->
        dropping[me] = dropping[me] | (set) & ~bit(me);
        changed = true;
        printf("seat %d stops for the set %d\n", me, dropping[me])
    :: else
    fi
}

inline convict_liar() {
    changed = changed || !(knows_cheat & bit(me));
    knows_cheat = knows_cheat | bit(me);
    stop(bit(LIAR))
}

/* Follower::take_verdict: one that was held back must not evict a seat that has played on since. */
#define verdict_holds \
    (verdict_for && !(verdict_for & bit(me)) && same_epoch(verdict_at, chain[me]) \
     && (verdict_in_stop -> (stopped(me) || kind(chain[me]) == DROP) \
                         : height[verdict_at] >= height[settled[chain[me]]]))

/* Follower::permits and Follower::prefers, for the log `next` of the seat `from`. */
#define keeps_up (!is_live(me) && contains(next, chain[me]))
hidden byte follows, played, mine;
hidden short offered;
inline consider(from, liar_there) {
    /* `mine` is the table that this seat would give up. */
    offered = next;
    next = chain[me];
    mine = (is_live(me) -> EVERYONE - dropping[me] : (is_played(liar_there) -> live(next) : 0));
    next = offered;
    played = is_played(liar_there && !(knows_cheat & bit(me)));
    if
    :: contains(chain[me], next) -> follows = false
    :: else ->
        if
        :: !(out[next] & bit(me)) ->
            follows = (stopped(me) ->
                (contains(next, settled[chain[me]]) &&
                    (epoch[next] > epoch[chain[me]] -> !(dropping[me] & bit(from)) :
                                                    includes(out[next], dropping[me]))) :
                contains(next, chain[me]))
        /* Any one seat can sign a drop of all the others, so none of those may still be playing. */
        :: out[next] & bit(me) && (includes(mine, live(next)) || keeps_up) ->
            follows = (played || keeps_up) &&
                      !(out[next] & ~out[chain[me]] & those(plays) & ~bit(me)) &&
                      (out[next] != out[chain[me]] || !further(chain[me], next))
        /* Two tables that have set each other away. */
        :: else ->
#ifdef HOLE_NO_HEALING
            follows = played && !is_live(me)
#else
            follows = played && beats(live(next), mine)
#endif
        fi
    fi;
    if
    :: follows -> adopt()
    :: else
    fi
}

/* A seat signs what it owes at once: a stop, or else its part of a round. */
inline sign() {
    next = chain[me];
    if
    :: stopped(me) && (stop_for[me] != dropping[me] || !same_epoch(stop_at[me], next)) ->
        stop_at[me] = next;
        stop_for[me] = dropping[me];
        changed = true
    :: is_live(me) && !stopped(me) && all_owe(next) && signed_at[me] != next ->
        signed_at[me] = next;
        named[me] = (kind(next) == MOVE -> 0 : those(asks) |
            (liar_asks && height[next] < HORIZON && !(knows_cheat & bit(me)) -> bit(LIAR) : 0));
        changed = true
    :: else
    fi
}

/* The things that `me` can learn from an honest peer, or do by itself, one at a time. */
#define LOG     1
#define ENTRY   2
#define CHEAT   3
#define VERDICT 4
#define STEPPED 5
#define NEWS    5
inline hear(news) {
    next = chain[peer];
    seats = dropping[me];
    if
    :: !heard(peer)
    :: else ->
        if
        :: news == LOG -> consider(peer, false)
        :: news == CHEAT && (knows_cheat & bit(peer) || two_moves(chain[me], next) ||
                             two_stops(chain[me], next) && !(out[drop[next]] & bit(LIAR))) ->
            convict_liar()
        :: news == VERDICT && verdict_holds && includes(dropping[peer], verdict_for) ->
            stop(verdict_for)
        :: news == STEPPED && stepped && anchored(chain[me], stepped_at) -> stop(stepped)
        /* With the liar out, honest messages and stops complete an entry. */
        :: news == ENTRY && stopped(me) && seats & bit(LIAR) && can_drop &&
           includes(those(heard), EVERYONE - seats) && stop_at[peer] == next &&
           !(seats & bit(peer)) && contains(next, settled[chain[me]]) &&
           same_epoch(next, chain[me]) ->
            append(next, DROP + seats);
            adopt()
        :: news == ENTRY && peer == me && is_live(me) && !stopped(me) && all_owe(next) &&
           includes(those(has_signed) & those(heard), live(next)) ->
            each = returning;
            append(next, ALL + each);
            adopt()
        /* The seat on turn calls an Attend round for whoever asks to return. */
        :: news == ENTRY && peer == me && !stopped(me) && !all_owe(next) &&
           on_turn(next) == bit(me) && those(asks) ->
            append(next, MUSTER);
            adopt()
        :: else
        fi
    fi
}

/* Any honest seat. */
inline pick(seat) {
    if
    :: LIAR != 0 -> seat = 0
    :: LIAR != 1 -> seat = 1
    :: LIAR != 2 -> seat = 2
    :: LIAR != 3 && SEATS > 3 -> seat = 3
    fi
}

/* Any log that the liar can make from an honest seat's, by adding its own part of each entry. */
inline craft() {
    pick(peer);
    crafted = chain[peer];
    do
    :: break
    :: height[crafted] < HORIZON && live(crafted) & bit(LIAR) && size(live(crafted)) > 1 ->
        if
        :: !all_owe(crafted) && on_turn(crafted) == bit(LIAR) ->
            if
            :: d_step { !move[crafted] -> append(crafted, MOVE) }
            :: d_step { !move[crafted] -> append(crafted, MOVE + 1) }
            :: d_step { append(crafted, MUSTER) }
            fi
        :: all_owe(crafted) ->
            if :: seats = 0 :: seats = EVERYONE fi; /* it can keep anyone from returning */
            d_step {
                next = crafted;
                seats = seats & returning;
                if
                :: includes(those(has_signed), live(next) & HONEST) -> append(crafted, ALL + seats)
                :: else -> crafted = NONE
                fi
            }
        :: select (seats : 1 .. EVERYONE);
            skip; /* spin cannot jump from a select into a d_step */
            d_step {
                next = crafted;
                if
                :: !(seats & bit(LIAR)) && can_drop -> append(crafted, DROP + seats)
                :: else -> crafted = NONE
                fi
            }
        fi;
        if
        :: crafted == NONE -> break
        :: else
        fi
    od;
    skip
}

#define is_short(seat) (height[chain[seat]] <= HORIZON)

/* A crafted log, two signatures, a verdict that was held back, or a request to return. */
inline lie() {
    if
    :: craft();
        if
        :: d_step { crafted -> next = crafted; consider(LIAR, true) }
        :: else
        fi
    :: d_step { convict_liar() }
    /* An invalid message that the others cannot uphold. */
    :: d_step { stop(bit(LIAR)) }
    :: d_step { verdict_holds -> stop(verdict_for) }
    :: dropping[me] & bit(LIAR) -> liar_asks = true
    fi
}

/* Honest seats tell each other everything, which must come to an end. */
inline exchange() {
    passes = 0;
    do
    :: changed = false;
        for (me : 0 .. SEATS - 1) {
            for (peer : 0 .. SEATS - 1) {
                for (topic : 1 .. (me == LIAR || peer == LIAR -> 0 : NEWS)) { hear(topic); sign() }
            }
        }
        passes++;
        the_table_goes_on = passes < 20;
        assert(the_table_goes_on);
        if
        :: !changed -> break
        :: else
        fi
    od;
    skip
}

/*
 * Sets `seats` to those that `me` waits for in vain while the liar does nothing. A log has only one
 * move, so before a move it counts the seats that would not acknowledge it.
 */
inline find_late() {
    next = chain[me];
    seats = dropping[me];
    seats = (!is_live(me) -> 0 : ~seats & ~bit(me) &
        (stopped(me) -> EVERYONE - (those(has_stopped) & those(heard)) :
        (all_owe(next) -> EVERYONE - (those(has_signed) & those(heard)) :
                       EVERYONE - those(stands_here))))
}

#define gave_way(seat) (live(chain[seat]) == bit(LIAR))
#define is_back(seat)  (is_live(seat) && !stopped(seat) && !all_owe(chain[seat]))
#define is_here(seat)  (chain[seat] == next)

/* Once all are in touch and nobody waits, nothing more will happen but play. */
inline check_the_end() {
    waiting = apart;
    for (each : 0 .. SEATS - 1) {
        me = (each == LIAR -> me : each);
        find_late();
        waiting = waiting | seats
    }
    next = chain[me];
    /* The one limit: a lone seat cannot tell the liar from the other half of a split, and may have
       given way to it. Then no honest seat has a game left. */
    waiting = waiting || those(gave_way) && !those(is_live);
    everyone_is_back = waiting || those(is_back) == HONEST;
    assert(everyone_is_back);
    all_agree = waiting || those(is_here) == HONEST;
    assert(all_agree)
}

/* Time passes, until some seat finds others late. */
inline suspect() {
    d_step { exchange() }
    pick(me);
    d_step { find_late() }
    if
    :: seats ->
        /* Suspicion::reconsider adds the silent, and those who do not come to agree. */
        d_step { next = chain[me]; seats = seats | dropping[me] | HONEST & ~those(stands_here) }
        if :: seats = seats | bit(LIAR) :: skip fi;
        d_step {
            if
            :: seats != EVERYONE - bit(me) ->
                verdict_for = seats;
                verdict_in_stop = stopped(me);
                verdict_at = (stopped(me) -> epoch_head(next) : next)
            :: else
            fi;
            /* If the verdict needs the liar's signature, it comes when the liar likes. */
            seats = (seats & bit(LIAR) -> seats : 0);
            stop(seats)
        }
    :: else -> d_step { check_the_end() }
    fi
}

/* Two seats that count each other in never hold two different settled heads. */
#define agrees(seat) \
    (!includes(live(chain[me]) & live(chain[seat]), bit(me) | bit(seat)) \
     || contains(chain[me], settled[chain[seat]]) || contains(chain[seat], settled[chain[me]]))

active proctype table() {
    d_step { plant_root() }
    do
    :: atomic {
        if
        :: suspect()
        :: pick(me);
            if
            :: those(is_short) == HONEST -> lie()
            :: pick(peer); select (topic : 1 .. NEWS); d_step { hear(topic) }
            :: d_step {
                /* A lone seat makes no move while others are away. */
                !stopped(me) && !all_owe(chain[me]) && !move[chain[me]] &&
                on_turn(chain[me]) == bit(me) && size(live(chain[me])) > 1 ->
                next = chain[me];
                append(next, MOVE);
                adopt()
            }
            :: absences < ABSENCES && !apart ->
                absences++;
                apart = bit(me);
                printf("seat %d loses touch\n", me)
            :: absences < ABSENCES && is_live(me) ->
                absences++;
                stepped = bit(me);
                stepped_at = common[chain[me]]
            :: apart -> apart = 0; printf("all are in touch again\n")
            fi
        fi;
        d_step {
            sign();
            seats_together_agree = those(agrees) == HONEST;
            assert(seats_together_agree);
            me = 0; peer = 0; seats = 0; crafted = NONE; topic = 0
        }
    }
    od
}
