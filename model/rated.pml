/*
 * Stops and drops in a rated game: four seats and the witness. `cargo xtask model` checks it.
 *
 * Seats A and B are honest and stay connected. The liar is losing: it is on turn, has at most one
 * move left in it, and then stalls. The quitter is its friend, and may leave or fall silent at any
 * point. These two sign whatever they like and choose who hears it, but sign only for themselves.
 *
 * Packets take any time and come in any order, except that whatever honest devices have to tell
 * each other arrives within a grace.
 *
 * -DHOLE_SIDE_BRANCH       a device stops for evidence that only a peer's log upholds
 * -DHOLE_EXPIRED_EVIDENCE  a device stops for an invalid message that its own log upholds for now
 * -DHOLE_UNDONE_DROP       a seat that stops takes a further log, even one that lacks its last drop
 * -DHOLE_STRANDED_WITNESS  the witness cannot undo a round that only it has seen completed
 */

#include "log.pml"

/* Devices. */
#define A       0
#define B       1
#define WITNESS 2

/* Seats that can be dropped, as sets. To call A or B absent is a failure in itself. */
#define LIAR    1
#define QUITTER 2
#define BOTH    3

/*
 * Evidence is the head that a leave or an absence names, or minus the head of an invalid message.
 * Two messages for one head, or two stops for one drop, hold wherever a leave at the root would.
 */
#define SIGNED_TWICE ROOT
#define upholds(log, piece) \
    (piece > 0 -> anchored(log, piece) \
               : (log == -piece || kind(log) == DROP && parent[log] == -piece))

/* Whether a log has another message for the head of an invalid one. */
#define contradicts(log, piece) \
    (piece < 0 && log != -piece && contains(log, -piece) \
     && kind(head_at(log, height[-piece] + 1)) != DROP)

short chain[3] = ROOT;
byte dropping[3]; /* who is out once the current drop is done */
bool unrated[3];  /* its log has a drop with no evidence */
short proofs[6];
#define proof(device, seat) proofs[(device) * 2 + (seat) - 1]
#define stopped(device)     (dropping[device] != out[chain[device]])

/* The seats of a void game neither speak nor listen to the witness, which gives such a game up. */
#define talk(a, b) (a != WITNESS && b != WITNESS || !unrated[a] && !unrated[b])

/* All that honest devices have signed. The liar has it too, and can use it at any later time. */
short acks[16], stops[6], absences[2];
#define ack(seat, log)   acks[(seat) * 8 + out[log] * 2 + (move[log] != NONE)]
#define stop(seat, set)  stops[(seat) * 3 + (set) - 1]
#define absence(seat)    absences[(seat) - 1]
#define acked(log)       (all_owe(log) && ack(A, log) == log && ack(B, log) == log)

/* Referee::check_stops. A dishonest survivor's stop can name any log that beats the honest ones. */
#define can_drop(log, set) \
    (stop(A, set) && stop(B, set) && includes(set, out[log]) && out[log] != set \
     && !further(stop(A, set), log) && !further(stop(B, set), log) \
     && (set != BOTH || log == stop(A, set) || log == stop(B, set)))

/*
 * Chain::rewind. The witness must go back further than a seat: it signs no stop, so the survivors
 * may undo a round that was completed for it alone.
 */
#ifdef HOLE_STRANDED_WITNESS
#define can_reach(log) contains(log, settled[chain[me]])
#else
#define can_reach(log) contains(log, (me == WITNESS -> common[chain[me]] : settled[chain[me]]))
#endif

/* Follower::prefers. */
#define prefers(log) \
    (!contains(chain[me], log) && can_reach(log) && \
     (me == WITNESS \
      -> (contains(log, chain[me]) || includes(out[log], out[chain[me]]) \
          && (out[log] != out[chain[me]] || further(log, chain[me]))) \
       : (stopped(me) -> includes(out[log], dropping[me]) : contains(log, chain[me]))))

/* The choices of one step. */
byte me, peer, topic, accused;
short crafted;

/* Scratch, and the properties by name, so that a failure says which. */
hidden short next, added, piece;
hidden byte each, changed, passes;
hidden byte acknowledged_moves_stay, nobody_signs_twice, honest_seats_are_never_absent;
hidden byte the_table_goes_on, all_agree, the_game_stays_rated;

/* `proven`: the log comes with evidence for its drops. If not, the device adds what it has. */
inline adopt(log, proven) {
    acknowledged_moves_stay = me == WITNESS || contains(log, settled[chain[me]]);
    assert(acknowledged_moves_stay);
    added = log;
    do
    :: contains(chain[me], added) -> break
    :: else ->
        for (each : LIAR .. QUITTER) {
            piece = proof(me, each);
            unrated[me] = unrated[me] || !(proven) && (out[added] - out[parent[added]]) & each &&
                                         !(piece && upholds(parent[added], piece))
        }
        added = parent[added]
    od;
    chain[me] = log;
    dropping[me] = dropping[me] | out[log];
    if
    :: !stopped(me) && kind(log) != DROP -> proof(me, LIAR) = NONE; proof(me, QUITTER) = NONE
    :: else
    fi;
    changed = true;
    printf("device %d goes on from ", me);
    print_log(log)
}

inline convict(device, seat, evidence) {
    if
    :: !(out[chain[device]] & seat) && proof(device, seat) != evidence &&
       (proof(device, seat) == NONE || evidence == SIGNED_TWICE) ->
        proof(device, seat) = evidence;
        dropping[device] = dropping[device] | seat;
        changed = true;
        printf("device %d convicts seat %d on evidence %d\n", device, seat, evidence)
    :: else
    fi
}

/* The witness signs one even if it has other evidence, which may not hold for every seat. */
inline declare_absent(seat) {
    if
    :: absence(seat) == NONE && !(out[chain[WITNESS]] & seat) ->
        absence(seat) = common[chain[WITNESS]];
        changed = true;
        convict(WITNESS, seat, absence(seat))
    :: else
    fi
}

/* Takes `piece`, a leave or an invalid message, from a peer whose log is `branch`. */
inline take_evidence(branch) {
    if
    :: piece == NONE || out[chain[me]] & accused
    :: else ->
        if
        :: contradicts(chain[me], piece) || contradicts(branch, piece) ->
            convict(me, accused, SIGNED_TWICE)
        /* The witness's own log proves nothing: it may end in a round that no seat has. */
        :: me != WITNESS && piece > 0 && upholds(chain[me], piece) ->
            convict(me, accused, piece)
#ifdef HOLE_EXPIRED_EVIDENCE
        :: piece < 0 && upholds(chain[me], piece) -> convict(me, accused, piece)
#endif
#ifdef HOLE_SIDE_BRANCH
        :: !upholds(chain[me], piece) && upholds(branch, piece) -> convict(me, accused, piece)
#endif
        :: else ->
            /* A mere accusation, on which nobody stops. The witness answers it if it can. */
            if
            :: talk(me, WITNESS) && (upholds(chain[me], piece) || upholds(branch, piece)) ->
                declare_absent(accused)
            :: else
            fi
        fi
    fi
}

/* A seat signs what it owes at once: a stop, or else its part of a round. */
inline sign() {
    if
    :: me != WITNESS && stopped(me) && stop(me, dropping[me]) == NONE ->
        stop(me, dropping[me]) = chain[me]
    :: me != WITNESS && !stopped(me) && all_owe(chain[me]) ->
        nobody_signs_twice = ack(me, chain[me]) == NONE || ack(me, chain[me]) == chain[me];
        assert(nobody_signs_twice);
        ack(me, chain[me]) = chain[me]
    :: else
    fi
}

/* Follower::complete_drop. The witness makes no drop that it cannot prove, but fetches it. */
#define can_prove(log, seat) (out[log] & seat || proof(me, seat) && upholds(log, proof(me, seat)))
#define may_complete(log) \
    (dropping[me] == BOTH && stopped(me) && can_drop(log, BOTH) \
     && (me != WITNESS || can_reach(log) && can_prove(log, LIAR) && can_prove(log, QUITTER)))

/* The things that `me` can learn from an honest peer, one at a time. */
#define LOG     1
#define ENTRY   2
#define MOVES   3
#define STOPS   4
#define PROOF   4 /* plus the accused */
#define ABSENCE 6 /* plus the accused */
#define NEWS    8
inline hear(news) {
    next = chain[peer];
    if
    :: !talk(me, peer)
    :: else ->
        if
        :: news == LOG && prefers(next) -> adopt(next, !unrated[peer])
        :: news == MOVES && two_moves(chain[me], next) -> convict(me, LIAR, SIGNED_TWICE)
        :: news == STOPS && two_stops(chain[me], next) && out[drop[next]] != BOTH ->
            accused = BOTH - out[drop[next]];
            convict(me, accused, SIGNED_TWICE)
        :: news == PROOF + LIAR || news == PROOF + QUITTER ->
            accused = news - PROOF;
            piece = proof(peer, accused);
            take_evidence(next)
        :: news > ABSENCE && peer == WITNESS && absence(news - ABSENCE) ->
            accused = news - ABSENCE;
            convict(me, accused, absence(accused))
        /* With only honest seats left, their messages and stops complete an entry. */
        :: news == ENTRY && may_complete(next) ->
            append(next, DROP + BOTH);
            adopt(next, me == WITNESS)
        :: news == ENTRY && may_complete(chain[me]) ->
            next = chain[me];
            append(next, DROP + BOTH);
            adopt(next, false)
        :: news == ENTRY && out[chain[me]] == BOTH && acked(chain[me]) ->
            next = chain[me];
            append(next, ALL);
            adopt(next, false)
        :: else
        fi
    fi
}

#define liar_can_move(log) (!all_owe(log) && !move[log] && !(out[log] & LIAR))

/* Any log that can be made of what honest seats have signed, and whatever the other two add. */
inline craft() {
    crafted = ROOT;
    do
    :: break
    :: d_step { liar_can_move(crafted) -> append(crafted, MOVE) }
    :: d_step { liar_can_move(crafted) -> append(crafted, MOVE + 1) }
    :: d_step { acked(crafted) -> append(crafted, ALL) }
    :: d_step { can_drop(crafted, LIAR) -> append(crafted, DROP + LIAR) }
    :: d_step { can_drop(crafted, QUITTER) -> append(crafted, DROP + QUITTER) }
    :: d_step { can_drop(crafted, BOTH) -> append(crafted, DROP + BOTH) }
    od;
    skip
}

/* A withheld message, a stop or a whole log, with or without evidence that it upholds. */
inline lie() {
    craft();
    if
    /* The witness follows no drop that lacks evidence. A seat follows any that it signed. */
    :: d_step { prefers(crafted) -> adopt(crafted, me == WITNESS) }
    :: can_reach(crafted) && !includes(dropping[me] | out[crafted], BOTH) ->
        if
        :: !(out[crafted] & QUITTER) ->
            accused = QUITTER;
            d_step { piece = settled[crafted]; take_evidence(crafted) }
        :: !(out[crafted] & LIAR) ->
            accused = LIAR;
            d_step { piece = settled[crafted]; take_evidence(crafted) }
        :: !(out[crafted] & LIAR) ->
            accused = LIAR;
            d_step { piece = -crafted; take_evidence(crafted) }
        fi
    :: else
    fi
}

/* A seat that has acknowledged a drop must stop after it: the round may be complete elsewhere. */
#ifdef HOLE_UNDONE_DROP
#define may_take(log) can_reach(log)
#else
#define may_take(log) contains(log, chain[me])
#endif

/* Follower::take_furthest_log. Any log that exists may have been shown to the seat by now. */
inline take_furthest_log() {
    if
    :: me != WITNESS && stopped(me) && stop(me, dropping[me]) == NONE ->
        craft();
        d_step {
            if
            :: may_take(crafted) && rank[crafted] > rank[chain[me]] &&
               includes(dropping[me], out[crafted]) ->
                adopt(crafted, false)
            :: else
            fi;
            if
            :: contradicts(chain[me], proof(me, LIAR)) -> convict(me, LIAR, SIGNED_TWICE)
            :: else
            fi
        }
    :: else
    fi
}

/* Honest devices tell each other everything, which must come to an end. */
inline exchange() {
    passes = 0;
    do
    :: changed = false;
        for (me : A .. WITNESS) {
            for (peer : A .. WITNESS) {
                for (topic : 1 .. (me == peer -> 0 : NEWS)) { hear(topic); sign() }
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

/* Whom the witness waits for. */
#define has_answered(seat) \
    (!unrated[seat] && (stopped(WITNESS) \
        -> stop(seat, dropping[WITNESS]) != NONE \
         : (!all_owe(chain[WITNESS]) || ack(seat, chain[WITNESS]) == chain[WITNESS])))
#define may_be_late(seat) \
    (!(dropping[WITNESS] & seat) \
     && (stopped(WITNESS) || all_owe(chain[WITNESS]) || seat == LIAR))

/* Witness::declare_absent, after a grace in which the liar and the quitter did nothing. */
inline grace_passes() {
    d_step {
        exchange();
        /* It swears only while it hears a seat that stays, and the liar sees to that. */
        honest_seats_are_never_absent = unrated[WITNESS] || has_answered(A) && has_answered(B) ||
            dropping[WITNESS] == BOTH && !has_answered(A) && !has_answered(B);
        assert(honest_seats_are_never_absent);
        me = WITNESS
    }
    if
    :: d_step { !unrated[WITNESS] && may_be_late(LIAR) -> declare_absent(LIAR) }
    :: d_step { !unrated[WITNESS] && may_be_late(QUITTER) -> declare_absent(QUITTER) }
    :: else -> d_step {
        /* Nothing more will happen, so the liar must be out and the others free to play on. */
        the_game_stays_rated = !unrated[A] && !unrated[B] && !unrated[WITNESS];
        assert(the_game_stays_rated);
        the_table_goes_on = out[chain[A]] & LIAR && !all_owe(chain[A]) &&
            !stopped(A) && !stopped(B) && !stopped(WITNESS);
        assert(the_table_goes_on);
        all_agree = chain[A] == chain[B] && chain[A] == chain[WITNESS];
        assert(all_agree)
    }
    fi
}

active proctype table() {
    d_step { plant_root() }
    do
    :: atomic {
        if
        :: grace_passes()
        :: if :: me = A :: me = B :: me = WITNESS fi;
            if
            :: lie()
            :: if :: peer = (me + 1) % 3 :: peer = (me + 2) % 3 fi;
                select (topic : 1 .. NEWS);
                d_step { hear(topic) }
            fi;
            take_furthest_log()
        fi;
        d_step { sign(); me = 0; peer = 0; accused = 0; crafted = NONE; topic = 0 }
    }
    od
}
