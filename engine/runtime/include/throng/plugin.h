/* Throng node packs: the whole interface between a pack and its host. C99 or C++.
 * SPDX-License-Identifier: MIT
 *
 * A pack describes its nodes in constant data, which must last as long as the program. Its functions are
 * called for many agents on many threads at once, so they keep nothing but their `state`, allocate nothing,
 * throw nothing, and take random numbers only from the host.
 *
 * Metres, seconds and radians; +Y is up, a heading of 0 faces +Z, and a positive turn is to the left. */
#ifndef THRONG_PLUGIN_H
#define THRONG_PLUGIN_H

/* NOLINTBEGIN(modernize-*) */
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/* A host loads packs of its own version and of any earlier one. Later versions only add to the ends of
 * ThrongHost and ThrongCall. */
#define THRONG_PLUGIN_VERSION 1

#define THRONG_MOST_SETTINGS 32
#define THRONG_MOST_REASONS 64
#define THRONG_MOST_CHILDREN 64
#define THRONG_MOST_STATE_BYTES 4096
#define THRONG_POSE_ARGUMENTS 16

typedef struct ThrongPoint {
    float x, y, z;
} ThrongPoint;

/* Any value. A single number is in x, and off is 0. */
typedef struct ThrongValue {
    float x, y, z, w;
} ThrongValue;

enum { THRONG_NOWHERE, THRONG_SPOT, THRONG_INTEREST_POINT, THRONG_EXIT, THRONG_AGENT };

typedef struct ThrongPlace {
    int32_t kind;
    int32_t index; /* Among those of its kind. */
    ThrongPoint position;
} ThrongPlace;

/* Relative to its parent. */
typedef struct ThrongJoint {
    ThrongValue rotation; /* A unit quaternion. */
    ThrongPoint position;
} ThrongJoint;

/* The kinds of setting. The first five can be inputs, and the output of a value node. */
enum {
    THRONG_NUMBER,
    THRONG_WHOLE,
    THRONG_FLAG,
    THRONG_VECTOR,   /* Of three numbers. */
    THRONG_PLACE,    /* Always an input. With no link, it is an interest point that the user picks. */
    THRONG_CHOICE,   /* Reads as its place in `choices`. */
    THRONG_TEXT,     /* Read with `text`. */
    THRONG_PROPERTY, /* Reads as a number for `property` and `set_property`, or -1. */
    THRONG_CLIP,     /* Behaviour and state nodes. Reads as 1 if one is chosen. */
    THRONG_JOINT     /* Pose and state nodes. Reads as its place in the pose, or -1. */
};

typedef struct ThrongChoice {
    const char* key;
    const char* label;
} ThrongChoice;

/* A field of the inspector. Keys are stored in projects: small letters, digits and underscores. */
typedef struct ThrongSetting {
    const char* key;
    const char* label; /* UTF-8, with the unit. */
    const char* help;
    int32_t kind;
    float initial, low, high; /* Of a number. With `low` equal to `high` it has no bounds. */
    int32_t is_input;         /* It also has a port, and a link overrules the field. */
    const ThrongChoice* choices;
    int32_t choice_count;
} ThrongSetting;

/* How a behaviour node stands. */
enum { THRONG_IDLE, THRONG_RUNNING, THRONG_SUCCESS, THRONG_FAILURE };

/* For `move_to`. */
enum { THRONG_PASS_THROUGH = 1, THRONG_TAKE_SLOT = 2 };

typedef struct ThrongHost ThrongHost;

/* One call of one node for one agent. */
typedef struct ThrongCall {
    const ThrongHost* host;
    /* The node's `state_bytes` for this agent, aligned to 8: zeros at first, then kept from call to call.
     * They are copied and rewound, so they must hold no pointer. Null for a value node. */
    void* state;
    int32_t starting; /* The node begins, and is not resumed. */
    int32_t agent;
    double time_s;
    ThrongPoint position;
    float heading;
    float progress; /* Of a state node: the lengths of its clip that have played. */
} ThrongCall;

/* Settings are named by their place in the node's list. A number that is out of range does no harm. */
struct ThrongHost {
    ThrongValue (*value)(const ThrongCall* call, int32_t setting);
    ThrongPlace (*place)(const ThrongCall* call, int32_t setting);
    const char* (*text)(const ThrongCall* call, int32_t setting);
    int32_t (*is_linked)(const ThrongCall* call, int32_t setting);
    float (*random)(const ThrongCall* call); /* In [0, 1). */
    /* Other agents' can be read only in a behaviour tree. */
    ThrongValue (*property)(const ThrongCall* call, int32_t agent, int32_t property);
    /* Only from `tick` and `animate`; a scene's only from `tick`. In a tree it holds from the next tick. */
    void (*set_property)(const ThrongCall* call, int32_t property, ThrongValue value);
    /* What a value node returns to give a place. */
    ThrongValue (*place_value)(ThrongPlace place);

    /* The world as it was when the tick began. Outside a behaviour tree it is empty. */
    ThrongPlace (*agent_place)(const ThrongCall* call, int32_t agent); /* Nowhere if it has left. */
    ThrongPoint (*agent_velocity)(const ThrongCall* call, int32_t agent);
    ThrongValue (*agent_sign)(const ThrongCall* call, int32_t agent);
    /* Lists at most `most`, perhaps with the caller among them, and returns how many. */
    int32_t (*agents_near)(const ThrongCall* call, ThrongPoint position, float range_m, int32_t* found,
                           int32_t most);
    /* One of those that have room, picked by a number in [0, 1). */
    ThrongPlace (*interest_point)(const ThrongCall* call, const char* type, float range_m, float pick);
    float (*heading_at)(const ThrongCall* call, ThrongPlace place);
    ThrongPlace (*walkable_near)(const ThrongCall* call, ThrongPoint position);
    int32_t (*clear_between)(const ThrongCall* call, ThrongPoint from, ThrongPoint to);

    /* A behaviour node's children, from the left. */
    int32_t (*child_count)(const ThrongCall* call);
    int32_t (*child_is_running)(const ThrongCall* call, int32_t child);
    int32_t (*child_is_barred)(const ThrongCall* call, int32_t child);
    float (*child_score)(const ThrongCall* call, int32_t child); /* Below 0 if it has none. */

    /* Only from `tick`. Orders last until the next `tick`, and only if this one returns THRONG_RUNNING. */
    int32_t (*tick_child)(const ThrongCall* call, int32_t child);
    void (*halt_child)(const ThrongCall* call, int32_t child);
    /* Tells how this node's last order stands: success once it has arrived, and failure, with the reason
     * noted, if there is no way. */
    int32_t (*move_to)(const ThrongCall* call, ThrongPlace goal, float pace_m_s, float within_m,
                       int32_t flags);
    void (*look_at)(const ThrongCall* call, ThrongPoint target);
    /* `take` points into the state, and holds 0 to start the clip. Success once it has played to its end. */
    int32_t (*perform)(const ThrongCall* call, int32_t setting, float speed, int32_t loops, uint32_t* take);
    /* Other agents read it with `agent_sign` on the next tick. */
    void (*show_sign)(const ThrongCall* call, ThrongValue sign);
    /* Notes one of the node's `reasons` for the designer, and returns THRONG_FAILURE. */
    int32_t (*fail)(const ThrongCall* call, int32_t reason);
};

/* What a state node or a pose node asks for on one tick. */
typedef struct ThrongPose {
    int32_t clip;    /* A state node's: the setting to play. It comes as it was, and at first as the first. */
    float speed;     /* It comes as 1. */
    int32_t restart; /* Plays the clip from its start. */
    float arguments[THRONG_POSE_ARGUMENTS]; /* For `modify`. */
} ThrongPose;

enum {
    THRONG_BEHAVIOUR_NODE, /* In a behaviour tree. It needs `tick`. */
    THRONG_STATE_NODE,     /* A state of a state machine, which plays its clips. It needs `animate`. */
    THRONG_POSE_NODE,      /* In a blend tree, with one pose in and one out. It needs `modify`. */
    THRONG_VALUE_NODE      /* In either kind of tree. It needs `evaluate`. */
};

typedef struct ThrongNodeType {
    const char* key; /* Projects store it as "pack.key". */
    const char* label;
    const char* help;
    int32_t kind;
    const ThrongSetting* settings;
    int32_t setting_count;
    int32_t state_bytes;

    /* Called about ten times a second while the node runs. Returns running, success or failure. */
    int32_t (*tick)(const ThrongCall* call);
    int32_t most_children;
    const char* const* reasons; /* Sentences, for `fail`. */
    int32_t reason_count;
    /* Optional. Whether the conditions that it opens with would now fail it. A selector does not try a branch
     * that has run and failed again until this has been so. */
    int32_t (*is_barred)(const ThrongCall* call);
    /* Optional. What its parent gets from `child_score`. */
    float (*score)(const ThrongCall* call);

    /* Called on each tick that the node plays. */
    void (*animate)(const ThrongCall* call, ThrongPose* pose);
    /* Changes the pose, perhaps several times for one tick. Parents come before their children. */
    void (*modify)(const float* arguments, ThrongJoint* joints, int32_t joint_count);

    ThrongValue (*evaluate)(const ThrongCall* call);
    int32_t output_kind;
} ThrongNodeType;

typedef struct ThrongPack {
    uint32_t version;  /* THRONG_PLUGIN_VERSION. It stays first in every version. */
    const char* name;  /* A key. */
    const char* label; /* Its heading in the palette. */
    const ThrongNodeType* nodes;
    int32_t node_count;
} ThrongPack;

/* The one entry point. It is told the host's version, and may return null if it cannot work with that. */
typedef const ThrongPack* (*ThrongPackEntry)(uint32_t host_version);
#define THRONG_PACK_ENTRY_NAME "throng_node_pack"

#ifdef __cplusplus
#define THRONG_PACK_LINKAGE extern "C"
#else
#define THRONG_PACK_LINKAGE
#endif

/* Begins the entry point: THRONG_NODE_PACK(my_pack) { return &pack; }
 * With THRONG_STATIC_PACK defined it is called throng_node_pack_my_pack, so that several can be linked. */
#if defined(THRONG_STATIC_PACK)
#define THRONG_NODE_PACK(name) \
    THRONG_PACK_LINKAGE const ThrongPack* throng_node_pack_##name(uint32_t host_version)
#elif defined(_WIN32)
#define THRONG_NODE_PACK(name) \
    THRONG_PACK_LINKAGE __declspec(dllexport) const ThrongPack* throng_node_pack(uint32_t host_version)
#else
#define THRONG_NODE_PACK(name)                                                                     \
    THRONG_PACK_LINKAGE __attribute__((visibility("default"))) const ThrongPack* throng_node_pack( \
        uint32_t host_version)
#endif

#ifdef __cplusplus
}
#endif
/* NOLINTEND(modernize-*) */

#endif
