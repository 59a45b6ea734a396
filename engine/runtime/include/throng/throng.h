/* The Throng runtime: loads an exported bundle and runs its crowd. C99 or C++.
 * SPDX-License-Identifier: MIT
 *
 * Metres, seconds and radians; +Y is up, a heading of 0 faces +Z, and a positive turn is to the left. Text is
 * UTF-8. A tick is 1/60 s. The runtime starts no threads.
 *
 * A bundle never changes, and any thread may read it. Anything else is for one thread at a time. What is made
 * from a bundle keeps it alive. No exception leaves these functions: one that fails says so by its result,
 * and `throng_last_error` says why. Later versions only add functions, and fields at the ends of the structs
 * that begin with `size`. */
#ifndef THRONG_THRONG_H
#define THRONG_THRONG_H

/* NOLINTBEGIN(modernize-*) */
#include <stddef.h>
#include <stdint.h>

#include "plugin.h"

#if defined(_WIN32) && defined(THRONG_BUILDING_SDK)
#define THRONG_API __declspec(dllexport)
#else
#define THRONG_API
#endif

#ifdef __cplusplus
extern "C" {
#endif

#define THRONG_API_VERSION 1
#define THRONG_TICK_HZ 60
#define THRONG_EVERY_AGENT (-1)

typedef int32_t ThrongStatus;
enum {
    THRONG_OK,
    THRONG_BAD_ARGUMENT, /* A null pointer, a number out of range, or a name that the bundle lacks. */
    THRONG_BAD_FILE,     /* It cannot be read, is damaged, or is of a later version. */
    THRONG_MISSING_PACK,
    THRONG_NO_ROOM,     /* For another agent, or in the caller's array. */
    THRONG_UNAVAILABLE, /* An extension cannot work on this machine. */
    THRONG_OUT_OF_MEMORY,
    THRONG_INTERNAL_ERROR
};

/* The library's own THRONG_API_VERSION. */
THRONG_API int32_t throng_api_version(void);
/* Of this thread's last failure, in whole sentences. It lasts until its next one. */
THRONG_API const char* throng_last_error(void);

/* Adds nodes for the bundles that are loaded afterwards. The packs that ship with Throng are always there. */
THRONG_API ThrongStatus throng_register_pack(const ThrongPack* pack);

/* ---- Bundles. Pointers into one last as long as it does. ---- */

typedef struct ThrongBundle ThrongBundle;

/* The bytes are not needed afterwards. */
THRONG_API ThrongStatus throng_bundle_load(const void* bytes, size_t size, ThrongBundle** bundle);
THRONG_API ThrongStatus throng_bundle_load_file(const char* path, ThrongBundle** bundle);
THRONG_API void throng_bundle_free(ThrongBundle* bundle);

enum { THRONG_CHARACTERS, THRONG_PROPERTIES, THRONG_BEHAVIOURS, THRONG_PROPS };

/* Of one of those lists. Properties include the animation's parameters. */
THRONG_API int32_t throng_bundle_count(const ThrongBundle* bundle, int32_t list);
/* Null beyond the list's end. */
THRONG_API const char* throng_bundle_name(const ThrongBundle* bundle, int32_t list, int32_t index);
/* -1 if there is none of that name. */
THRONG_API int32_t throng_bundle_find(const ThrongBundle* bundle, int32_t list, const char* name);

typedef struct ThrongProperty {
    int32_t kind;     /* THRONG_NUMBER, THRONG_WHOLE, THRONG_FLAG or THRONG_VECTOR. */
    int32_t is_scene; /* All agents share it. */
    ThrongValue initial;
} ThrongProperty;

THRONG_API ThrongStatus throng_bundle_property(const ThrongBundle* bundle, int32_t index,
                                               ThrongProperty* property);
/* Of the scene's floor, which lies about the origin: 0 where there is none, and -1 on an endless plane. */
THRONG_API ThrongStatus throng_bundle_floor(const ThrongBundle* bundle, float* width, float* depth);

/* A character's own skeleton, parents first. */
THRONG_API int32_t throng_joint_count(const ThrongBundle* bundle, int32_t character);
THRONG_API const char* throng_joint_name(const ThrongBundle* bundle, int32_t character, int32_t joint);
/* -1 for a root. */
THRONG_API int32_t throng_joint_parent(const ThrongBundle* bundle, int32_t character, int32_t joint);

typedef struct ThrongVertex {
    ThrongPoint position;
    ThrongPoint normal;
    float uv[2]; /* (0, 0) is the top left. */
    uint16_t joints[4];
    float weights[4];
} ThrongVertex;

typedef struct ThrongMesh {
    const ThrongVertex* vertices;
    const uint32_t* indices; /* Anticlockwise triangles. */
    const uint8_t* texture;  /* A PNG or JPEG file, or null. */
    uint32_t vertex_count;
    uint32_t index_count;
    uint32_t texture_size;
    ThrongValue colour; /* Linear RGBA. */
    int32_t is_varied;  /* Each agent may have a colour of its own here. */
} ThrongMesh;

/* Of one of THRONG_CHARACTERS or THRONG_PROPS. Level 0 is the finest; beyond the last, the last is given. */
THRONG_API int32_t throng_mesh_count(const ThrongBundle* bundle, int32_t list, int32_t index);
THRONG_API ThrongStatus throng_mesh(const ThrongBundle* bundle, int32_t list, int32_t index, int32_t mesh,
                                    int32_t level, ThrongMesh* result);

/* ---- What a host can supply. Any function may be null. ---- */

/* Its own world, in place of the bundle's. A function gives 1 if it answers, and 0 to leave the question to
 * the bundle's scene. They are called during a tick, on every thread that it runs on. */
typedef struct ThrongWorld {
    uint32_t size; /* sizeof(ThrongWorld) */
    void* user;
    int32_t (*ground_height)(void* user, const ThrongPoint* position, float* height);
    /* The next point to walk straight to; -1 if there is no way. A host that answers this also keeps agents
     * out of its walls. */
    int32_t (*next_corner)(void* user, int32_t agent, const ThrongPoint* from, const ThrongPoint* goal,
                           ThrongPoint* corner);
    /* Whether nothing blocks the sight between two places on the ground. */
    int32_t (*is_clear)(void* user, const ThrongPoint* from, const ThrongPoint* to, int32_t* clear);
    int32_t (*walkable_near)(void* user, const ThrongPoint* position, ThrongPoint* spot);
    int32_t (*interest_point)(void* user, int32_t agent, const ThrongPoint* from, const char* type,
                              float range, ThrongPoint* point);
} ThrongWorld;

typedef void (*ThrongJob)(void* work, int32_t begin, int32_t end);
/* Calls `job` on ranges that cover [0, count) once, on any threads, and returns when all are done. Ranges
 * should hold about `grain` items or more. The run is the same however they are split. */
typedef void (*ThrongParallelFor)(void* user, int32_t count, int32_t grain, ThrongJob job, void* work);

/* An optional library's part in a crowd. */
typedef struct ThrongExtension ThrongExtension;
/* In the library throng_opencl: searches on the first OpenCL device. The run is the same without it. */
const ThrongExtension* throng_opencl(void);
/* In the library throng_bullet: ragdolls and rigid props. Without it, pushes do nothing. */
const ThrongExtension* throng_bullet(void);

/* ---- Crowds. An agent is named by its row, which a later one may take once it has left. ---- */

typedef struct ThrongCrowd ThrongCrowd;

typedef struct ThrongCrowdOptions {
    uint32_t size; /* sizeof(ThrongCrowdOptions) */
    int32_t
        agents; /* At the start. With 0 in a bundle that has no scene, those added stand until sent off. */
    uint64_t seed;
    int32_t spare_rows;       /* Room for throng_crowd_spawn. */
    const ThrongWorld* world; /* It is copied. With it, a bundle that has no scene needs `agents` to be 0. */
    ThrongParallelFor parallel_for;
    void* parallel_user;
    const ThrongExtension* search;
    const ThrongExtension* physics;
} ThrongCrowdOptions;

/* Fills in what the bundle was previewed with. Set `size` first. */
THRONG_API ThrongStatus throng_crowd_options(const ThrongBundle* bundle, ThrongCrowdOptions* options);
/* `options` may be null. */
THRONG_API ThrongStatus throng_crowd_create(const ThrongBundle* bundle, const ThrongCrowdOptions* options,
                                            ThrongCrowd** crowd);
THRONG_API void throng_crowd_free(ThrongCrowd* crowd);
THRONG_API ThrongStatus throng_crowd_tick(ThrongCrowd* crowd);

/* `behaviour` is -1 for none. Rows take the characters in turn. It has a pose after the next tick. */
THRONG_API ThrongStatus throng_crowd_spawn(ThrongCrowd* crowd, const ThrongPoint* position, float heading,
                                           int32_t behaviour, int32_t* agent);
THRONG_API ThrongStatus throng_crowd_remove(ThrongCrowd* crowd, int32_t agent);
THRONG_API ThrongStatus throng_crowd_place(ThrongCrowd* crowd, int32_t agent, const ThrongPoint* position,
                                           float heading);
/* It walks there, whatever its behaviour asks. A null goal gives it back. */
THRONG_API ThrongStatus throng_crowd_set_goal(ThrongCrowd* crowd, int32_t agent, const ThrongPoint* goal,
                                              float pace);
/* `agent` may be THRONG_EVERY_AGENT. A scene's property is set for all in any case. */
THRONG_API ThrongStatus throng_crowd_set_property(ThrongCrowd* crowd, int32_t agent, int32_t property,
                                                  const ThrongValue* value);
THRONG_API ThrongStatus throng_crowd_get_property(const ThrongCrowd* crowd, int32_t agent, int32_t property,
                                                  ThrongValue* value);
/* An impulse in newton seconds, at the body's middle. It needs a physics extension. */
THRONG_API ThrongStatus throng_crowd_shove(ThrongCrowd* crowd, int32_t agent, const ThrongPoint* impulse);

typedef struct ThrongAgent {
    int32_t present; /* Where it is 0, the rest means nothing. */
    int32_t serial;  /* Differs for all the agents of a run. */
    int32_t character;
    ThrongPoint position;
    float heading;
    ThrongPoint velocity;
    float scale; /* Its size for one of its character's. Poses are already of this size. */
    float build; /* Its girth, likewise; it is for drawing only. */
} ThrongAgent;

THRONG_API int32_t throng_crowd_rows(const ThrongCrowd* crowd);
THRONG_API ThrongStatus throng_crowd_agent(const ThrongCrowd* crowd, int32_t agent, ThrongAgent* result);
/* Whether it shows that mesh of its character: some parts are picked at random. */
THRONG_API int32_t throng_crowd_shows_mesh(const ThrongCrowd* crowd, int32_t agent, int32_t mesh);

enum {
    THRONG_LOCAL_SPACE, /* Relative to the parent; a root is relative to the agent. */
    THRONG_MODEL_SPACE, /* Relative to the agent's position and heading. */
    THRONG_WORLD_SPACE
};

/* `capacity` counts joints. */
THRONG_API ThrongStatus throng_crowd_pose(const ThrongCrowd* crowd, int32_t agent, int32_t space,
                                          ThrongJoint* joints, int32_t capacity);
/* For each joint, three rows of four: the matrix that takes a vertex of the character to the world. */
THRONG_API ThrongStatus throng_crowd_skin(const ThrongCrowd* crowd, int32_t agent, float* matrices,
                                          int32_t capacity);
/* One such matrix for each of THRONG_PROPS, as they are now. */
THRONG_API ThrongStatus throng_crowd_props(const ThrongCrowd* crowd, float* matrices, int32_t capacity);

enum { THRONG_FOOTFALL, THRONG_CLIP_EVENT, THRONG_ARRIVED, THRONG_ENTERED, THRONG_LEFT };

typedef struct ThrongEvent {
    int32_t kind;
    int32_t agent;
    int32_t serial;
    int32_t leg;      /* Of a footfall: 0 is the left, and 1 the right. */
    const char* name; /* Of a clip's event, or of the scene's item that was reached; otherwise empty. */
} ThrongEvent;

/* Of the last tick. */
THRONG_API int32_t throng_crowd_event_count(const ThrongCrowd* crowd);
THRONG_API ThrongStatus throng_crowd_event(const ThrongCrowd* crowd, int32_t index, ThrongEvent* event);

/* Sixteen digits and a zero: the `state_hash` of `throng simulate`. */
THRONG_API ThrongStatus throng_crowd_state_hash(const ThrongCrowd* crowd, char hash[17]);

/* ---- The animation alone: one character's state machine or motion matching, for a host that steers. ---- */

typedef struct ThrongAnimator ThrongAnimator;

typedef struct ThrongStep {
    ThrongPoint movement; /* Of the root, in the world. */
    float heading;        /* After the step. */
    uint32_t contacts;    /* Bit n is set while leg n is planted. */
} ThrongStep;

THRONG_API ThrongStatus throng_animator_create(const ThrongBundle* bundle, int32_t character,
                                               ThrongAnimator** animator);
THRONG_API void throng_animator_free(ThrongAnimator* animator);
THRONG_API ThrongStatus throng_animator_set_property(ThrongAnimator* animator, int32_t property,
                                                     const ThrongValue* value);
/* Asks for a velocity and a heading in the world. Move the character by the step, or its feet will slide. */
THRONG_API ThrongStatus throng_animator_tick(ThrongAnimator* animator, const ThrongPoint* velocity,
                                             float heading, ThrongStep* step);
/* In local or model space. */
THRONG_API ThrongStatus throng_animator_pose(const ThrongAnimator* animator, int32_t space,
                                             ThrongJoint* joints, int32_t capacity);
/* The share of the pose that the state or node of this name has. */
THRONG_API float throng_animator_weight(const ThrongAnimator* animator, const char* node);

/* ---- Behaviours alone: trees for bodies that the host moves and animates. ---- */

typedef struct ThrongMinds ThrongMinds;

enum { THRONG_UNDER_WAY, THRONG_GOAL_REACHED, THRONG_GOAL_UNREACHABLE };

/* What the host tells of a body before a tick. */
typedef struct ThrongBody {
    ThrongPoint position;
    float heading;
    ThrongPoint velocity;
    int32_t progress;  /* With the last tick's goal. */
    int32_t clip_over; /* The last tick's clip has played to its end. */
} ThrongBody;

typedef struct ThrongOrders {
    int32_t moves;
    ThrongPlace goal;
    float pace;
    float within; /* How near is there. */
    int32_t looks;
    ThrongPoint look_at;
    const char* clip; /* Its name, or null. */
    float clip_speed;
    int32_t clip_loops;
    uint32_t clip_take; /* Another number starts it again. */
} ThrongOrders;

/* The bundle must have a scene. `world` may be null; of it, sight, walkable spots and interest points count.
 */
THRONG_API ThrongStatus throng_minds_create(const ThrongBundle* bundle, int32_t count, uint64_t seed,
                                            const ThrongWorld* world, ThrongMinds** minds);
THRONG_API void throng_minds_free(ThrongMinds* minds);
/* With the behaviour -1, as at first, the others do not sense it. */
THRONG_API ThrongStatus throng_minds_start(ThrongMinds* minds, int32_t mind, int32_t behaviour);
THRONG_API ThrongStatus throng_minds_set_property(ThrongMinds* minds, int32_t mind, int32_t property,
                                                  const ThrongValue* value);
THRONG_API ThrongStatus throng_minds_get_property(const ThrongMinds* minds, int32_t mind, int32_t property,
                                                  ThrongValue* value);
/* Both arrays have a place for each mind. */
THRONG_API ThrongStatus throng_minds_tick(ThrongMinds* minds, const ThrongBody* bodies, ThrongOrders* orders);

#ifdef __cplusplus
}
#endif
/* NOLINTEND(modernize-*) */

#endif
