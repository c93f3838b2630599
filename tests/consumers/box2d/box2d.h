// Stands in for Box2D's header while the export is compiled. Each shape that the export makes is printed, and the
// test then makes the same call in the real library, which comes as WebAssembly.
#pragma once

#include <stdio.h>

typedef struct b2Vec2 {
    float x, y;
} b2Vec2;
typedef struct b2Circle {
    b2Vec2 center;
    float radius;
} b2Circle;
typedef struct b2Capsule {
    b2Vec2 center1, center2;
    float radius;
} b2Capsule;
typedef struct b2Hull {
    const b2Vec2* points;
    int count;
} b2Hull;
typedef struct b2Polygon {
    b2Hull hull;
    float radius;
} b2Polygon;
typedef int b2BodyId;
typedef int b2ShapeId;
typedef int b2ShapeDef;

static inline b2ShapeId print_shape(b2BodyId body, const char* kind, float radius, const b2Vec2* points, int count) {
    printf("{\"body\": %d, \"kind\": \"%s\", \"radius\": %.9g, \"points\": [", body, kind, radius);
    for (int i = 0; i < count; ++i) printf("%s[%.9g, %.9g]", i > 0 ? ", " : "", points[i].x, points[i].y);
    return puts("]}");
}

static inline b2Hull b2ComputeHull(const b2Vec2* points, int count) {
    const b2Hull hull = {points, count};
    return hull;
}

static inline b2Polygon b2MakePolygon(const b2Hull* hull, float radius) {
    const b2Polygon polygon = {*hull, radius};
    return polygon;
}

static inline b2ShapeId b2CreateCircleShape(b2BodyId body, const b2ShapeDef* def, const b2Circle* circle) {
    return *def + print_shape(body, "circle", circle->radius, &circle->center, 1);
}

static inline b2ShapeId b2CreateCapsuleShape(b2BodyId body, const b2ShapeDef* def, const b2Capsule* capsule) {
    const b2Vec2 ends[] = {capsule->center1, capsule->center2};
    return *def + print_shape(body, "capsule", capsule->radius, ends, 2);
}

static inline b2ShapeId b2CreatePolygonShape(b2BodyId body, const b2ShapeDef* def, const b2Polygon* polygon) {
    return *def + print_shape(body, "polygon", polygon->radius, polygon->hull.points, polygon->hull.count);
}
