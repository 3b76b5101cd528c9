/*
 * A proof starts on the caller's thread, since most are over before another could start. With more
 * threads it then goes on in rounds, each of which ends as soon as one of them has had its share of
 * nodes. The table grows between rounds.
 */
#include "solver/proof.h"

#include "base/memory.h"
#include "base/thread.h"
#include "solver/search.h"

/* A smaller share of nodes is not worth starting a thread for. */
enum { LEAST_SHARE = 4096 };

/* After a probe of so many nodes, a proof typically takes this many times the search's guess. */
enum { PROBE_NODES = 2000, GUESS_FACTOR = 48 };

struct member {
    struct searcher searcher;
    uint64_t nodes; /* spent in the last round, unless it is the leader */
};

/* The first member leads: it runs on the caller's thread, and has the caller's budget. */
struct team {
    struct member *members;
    int count;
    struct budget *budget;
    uint64_t share;
};

static void play_part(void *context, int index)
{
    const struct team *team = context;
    struct member *member = &team->members[index];
    struct searcher searcher = member->searcher; /* a copy shares no cache line with the others */
    struct budget own;

    budget_open_helper(&own, team->budget);
    searcher.budget = index == 0 ? team->budget : &own;
    searcher.pause_at = searcher.budget->nodes + team->share;
    searcher.additions = 0;
    uttt__search_question(&searcher);
    shared_store(&searcher.question->should_pause, true);
    searcher.budget = team->budget;
    *member = (struct member){searcher, own.nodes};
}

/* Returns the member whose status counts: an error comes first, then a verdict, then a limit. */
static const struct searcher *play_round(struct team *team, struct question *question)
{
    const struct searcher *speaker = &team->members[0].searcher;

    shared_store(&question->should_pause, false);
    question->table.is_shared = true;
    uttt__run_parallel(team->count, play_part, team);
    question->table.is_shared = false;

    for (int i = 0; i < team->count; i++) {
        const struct member *member = &team->members[i];

        budget_pace(team->budget, team->budget->nodes + member->nodes,
                    team->budget->review_interval);
        question->table.additions += member->searcher.additions;
        if (member->searcher.status < speaker->status)
            speaker = &member->searcher;
    }
    return speaker;
}

_Static_assert((int)UTTT_OK < BUDGET_SPENT && (int)BUDGET_SPENT < SEARCH_PAUSED,
               "play_round() ranks");

/* Half as much again as has been spent, within the limit. 0 if too little is left to share. */
static uint64_t next_share(const struct team *team, uint64_t spent)
{
    uint64_t wanted = LEAST_SHARE + spent / 2 / (uint64_t)team->count;
    uint64_t left = (team->budget->node_limit - team->budget->nodes) / (uint64_t)team->count;

    if (left < LEAST_SHARE)
        return 0;
    left -= PAUSE_DELAY;
    return wanted < left ? wanted : left;
}

/* Leaves the outcome with the leader, which stays paused if the last few nodes are left to it. */
static void play_rounds(struct team *team, struct searcher *leader)
{
    struct transposition_table *table = &leader->question->table;
    uint64_t start = team->budget->nodes;

    while (leader->status == SEARCH_PAUSED) {
        int status = transpositions_should_grow(table)
                         ? uttt__transpositions_grow(table, team->budget)
                         : uttt__budget_poll(team->budget);

        team->share = next_share(team, team->budget->nodes - start);
        if (status != UTTT_OK)
            leader->status = status;
        if (status != UTTT_OK || team->share == 0)
            return;

        const struct searcher *speaker = play_round(team, leader->question);
        leader->status = speaker->status;
        leader->verdict = speaker->verdict;
    }
}

static void call_in_help(struct searcher *leader, int threads)
{
    struct team team = {.members = uttt__allocate((size_t)threads, sizeof *team.members),
                        .budget = leader->budget};

    for (; team.members && team.count < threads; team.count++) {
        struct searcher *searcher = &team.members[team.count].searcher;

        *searcher = *leader;
        if (team.count > 0 && !uttt__search_allocate_path(searcher))
            break;
    }
    if (team.count == threads)
        play_rounds(&team, leader);
    else
        leader->status = UTTT_ERROR_MEMORY;
    for (int i = 1; i < team.count; i++)
        uttt__release(team.members[i].searcher.path);
    uttt__release(team.members);
}

static void probe(struct searcher *leader)
{
    leader->pause_at = leader->budget->nodes + PROBE_NODES;
    uttt__search_question(leader);
    if (leader->status == SEARCH_PAUSED &&
        leader->guess > budget_left(leader->budget) / GUESS_FACTOR)
        leader->status = BUDGET_SPENT;
}

static void settle(struct searcher *leader, int threads, bool is_thrifty)
{
    leader->status = SEARCH_PAUSED;
    if (is_thrifty)
        probe(leader);
    if (threads > 1 && leader->status == SEARCH_PAUSED) {
        leader->pause_at = leader->budget->nodes + LEAST_SHARE;
        uttt__search_question(leader);
        if (leader->status == SEARCH_PAUSED)
            call_in_help(leader, threads);
    }
    if (leader->status == SEARCH_PAUSED) {
        leader->pause_at = NO_NODE_LIMIT;
        uttt__search_question(leader);
    }
}

static int usable_threads(const struct means *means)
{
#ifdef UTTT_STARTS_THREADS
    size_t room = means->memory / PROOF_THREAD_BYTES;

    return room < (size_t)means->threads ? (int)room : means->threads;
#else
    (void)means;
    return 1;
#endif
}

int uttt__prove(const struct position *position, int attacker, const struct means *means,
                struct verdict *verdict)
{
    int threads = usable_threads(means);
    size_t table_bytes = means->memory - (size_t)threads * PATH_BYTES;
    struct question question = {.estimator = uttt__estimator_with(uttt__estimator_weights)};
    struct searcher leader = {
        .question = &question, .budget = means->budget, .status = UTTT_ERROR_MEMORY};

    uttt__node_root(&question.root, position, attacker);
    if (uttt__search_allocate_path(&leader) &&
        uttt__transpositions_open(&question.table, table_bytes))
        settle(&leader, threads, means->is_thrifty);
    uttt__transpositions_close(&question.table);
    uttt__release(leader.path);
    *verdict = leader.verdict;
    return leader.status;
}
