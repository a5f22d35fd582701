/*
 * Logs, for both models: what the referee knows about one, and how one grows.
 *
 * A log is a number, which stands for its head. The tables say what the hash chain would, and are
 * filled the first time that the search meets a log. They never change after that, so they are
 * hidden: no part of a state.
 */

#define LOGS    30000
#define HEIGHTS 32

#define NONE 0
#define ROOT 1 /* some head in mid-game that every seat has signed */

/* An entry is one of these kinds, plus a number below 16. */
#define MOVE   0  /* one seat's round; the number tells a liar's two moves apart */
#define MUSTER 16 /* one seat's round, which calls for an Attend */
#define ALL    32 /* every live seat's round; the number is the set of seats that return */
#define DROP   48 /* the number is the set of seats that are out after it */

hidden short logs = ROOT;
hidden short child[LOGS * 64], heads[LOGS * HEIGHTS], parent[LOGS];
hidden byte last[LOGS], height[LOGS], out[LOGS], epoch[LOGS], drops[LOGS];
hidden short settled[LOGS], common[LOGS]; /* as Referee::settled and Referee::common */
hidden short move[LOGS];                  /* the log that ends in the latest move, if any */
hidden short drop[LOGS];                  /* the log that ends in this epoch's first drop, if any */
hidden short rank[LOGS], hash[LOGS];
hidden short grown, level;

#define kind(log)           (last[log] & 48)
#define head_at(log, h)     heads[(log) * HEIGHTS + (h)]
#define contains(log, head) (head_at(log, height[head]) == (head))
#define includes(set, part) (((set) & (part)) == (part))
#define size(set)           (((set) & 1) + ((set) >> 1 & 1) + ((set) >> 2 & 1) + ((set) >> 3))

/* Whether every live seat owes the next message. */
#define all_owe(log) (kind(log) != ALL)

/* Of two logs, survivors go on from the one with the higher rank, then the lower hash. */
#define further(a, b) (rank[a] > rank[b] || rank[a] == rank[b] && hash[a] < hash[b])

/* A leave or an absence counts only where the head that it names is settled, in the same epoch. */
#define anchored(log, head) \
    (height[head] >= epoch[log] && contains(log, head) \
     && (height[head] <= height[settled[log]] || height[head] == epoch[log]))

/* An epoch is known by its first head: two halves of a split can each begin one at one height. */
#define epoch_head(log)  head_at(log, epoch[log])
#define same_epoch(a, b) (epoch_head(a) == epoch_head(b))

/* Two logs that show two moves for one head, or two stops for one drop. */
#define two_moves(a, b) \
    (move[a] && move[b] && move[a] != move[b] && parent[move[a]] == parent[move[b]])
#define two_stops(a, b) \
    (drop[a] && drop[b] && drop[a] != drop[b] && last[drop[a]] == last[drop[b]] && same_epoch(a, b))

inline plant_root() {
    last[ROOT] = ALL;
    head_at(ROOT, 0) = ROOT;
    settled[ROOT] = ROOT;
    common[ROOT] = ROOT
}

/* Referee::after. Call it inside a d_step. */
inline append(log, entry) {
    if
    :: child[log * 64 + (entry)] == NONE ->
        logs++;
        grown = logs;
        child[log * 64 + (entry)] = grown;
        parent[grown] = log;
        last[grown] = entry;
        height[grown] = height[log] + 1;
        assert(logs < LOGS && height[grown] < HEIGHTS);
        for (level : 0 .. height[log]) { head_at(grown, level) = head_at(log, level) }
        head_at(grown, height[grown]) = grown;
        hash[grown] = (hash[log] * 7919 + (last[grown] + 1) * 12553) % 32749;
        out[grown] = out[log];
        epoch[grown] = epoch[log];
        drops[grown] = drops[log];
        settled[grown] = settled[log];
        common[grown] = common[log];
        move[grown] = (kind(grown) == MOVE -> grown : move[log]);
        drop[grown] = drop[log];
        /* Rank's three fields, five bits each: drops and height acknowledged, and rounds. */
        rank[grown] = rank[log] + (kind(grown) != DROP);
        if
        :: kind(grown) == DROP ->
            out[grown] = last[grown] - DROP;
            drops[grown] = drops[log] + size(out[grown] - out[log]);
            drop[grown] = (drop[log] -> drop[log] : grown)
        :: kind(grown) == ALL ->
            common[grown] = (height[settled[log]] >= epoch[log] -> settled[log] : common[log]);
            settled[grown] = log;
            rank[grown] = drops[log] << 10 | height[grown] << 5 | rank[grown] & 31;
            if
            :: last[grown] != ALL ->
                out[grown] = out[log] - (last[grown] - ALL);
                epoch[grown] = height[grown];
                common[grown] = grown;
                drop[grown] = NONE
            :: else
            fi
        :: else
        fi
    :: else
    fi;
    log = child[log * 64 + (entry)]
}

/* For traces. Sets of seats are printed as numbers. */
inline print_log(log) {
    printf("root");
    for (level : 1 .. height[log]) {
        grown = head_at(log, level);
        if
        :: kind(grown) == MOVE -> printf(" move%d", last[grown])
        :: kind(grown) == MUSTER -> printf(" muster")
        :: kind(grown) == DROP -> printf(" drop(%d)", out[grown])
        :: last[grown] == ALL -> printf(" ack")
        :: else -> printf(" return(%d)", last[grown] - ALL)
        fi
    }
    printf("\n")
}
