// A post is the upright line through a corner. It has a rung at every height where any face meets
// it, and walls are split at each rung they pass, which is why the mesh has no T-junctions.
#ifndef ART_MESH_POST_H
#define ART_MESH_POST_H

#include "art/mesh/faces.h"

typedef struct {
    float y;
    uint32_t vertex; // plus 1; 0 until a face uses it
} Rung;

typedef struct {
    Point plan;
    Rung *rungs; // upward, with room for all that may be added
    int count;
} Post;

// Numbers vertices on their way to the sink.
typedef struct {
    const FaceSink *sink;
    uint32_t vertex_count;
} Emitter;

static inline uint32_t emit_vertex(Emitter *emitter, Point plan, float y)
{
    emitter->sink->vertex(emitter->sink->context, plan, y);
    return emitter->vertex_count++;
}

static inline void emit_face(const Emitter *emitter, const Face *face)
{
    emitter->sink->face(emitter->sink->context, face);
}

// The first rung that is not below `y`.
static inline int post_find(const Post *post, float y)
{
    int rung = 0;
    while (rung < post->count && post->rungs[rung].y < y)
        rung++;
    return rung;
}

static inline void post_add(Post *post, float y)
{
    int rung = post_find(post, y);
    if (rung < post->count && post->rungs[rung].y == y)
        return;
    Rung carried = {.y = y};
    for (; rung < post->count; rung++) {
        Rung displaced = post->rungs[rung];
        post->rungs[rung] = carried;
        carried = displaced;
    }
    post->rungs[post->count++] = carried;
}

static inline uint32_t post_vertex(Post *post, int rung, Emitter *emitter)
{
    Rung *wanted = &post->rungs[rung];
    if (!wanted->vertex)
        wanted->vertex = emit_vertex(emitter, post->plan, wanted->y) + 1;
    return wanted->vertex - 1;
}

#endif
