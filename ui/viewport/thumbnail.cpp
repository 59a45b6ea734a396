#include "ui/viewport/thumbnail.h"

#include <QPainter>

#include "engine/analysis/rig/body_turner.h"
#include "ui/viewport/tints.h"

namespace throng {
namespace {

constexpr int kPosesTried = 48;
constexpr int kOversampling = 2;
constexpr int kMostTriangles = 6000;

/// Takes points to a square picture, looking along -Z, so that all of them fit.
QTransform fitting(std::span<const Vec3> points, int size, float margin) {
    QPolygonF outline;
    for (const Vec3& point : points) {
        outline << QPointF(point.x, point.y);
    }
    const QRectF box = outline.boundingRect();
    const qreal scale = size * (1 - 2 * margin) / std::max({box.width(), box.height(), 1e-6});
    return QTransform::fromTranslate(size / 2.0, size / 2.0)
        .scale(scale, -scale)
        .translate(-box.center().x(), -box.center().y());
}

QImage blank(int size) {
    QImage image(size, size, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    return image;
}

struct Stroke {
    int from = 0;
    int to = 0;
    float width = 0;  ///< In pictures.
    QColor color;
};

std::vector<Stroke> strokes_of(const Rig& rig, const ThumbnailColors& colors) {
    std::vector<Stroke> strokes;
    if (!rig.humanoid) {
        const Pose reference = model_pose(rig.skeleton, rig.reference_pose);
        for (int joint = 0; joint < rig.skeleton.size(); ++joint) {
            const int parent = rig.skeleton.parents[joint];
            if (parent != kNoJoint && rig.skeleton.descends_from(parent, rig.pelvis)) {
                const QColor side = reference[joint].position.x > 0 ? colors.left : colors.right;
                strokes.push_back({parent, joint, 0.05F, rig.opposites[joint] == joint ? colors.body : side});
            }
        }
        return strokes;
    }
    const HumanoidMap& map = *rig.humanoid;
    for (int index = 1; index < kRoleCount; ++index) {
        const Role role = role_at(index);
        Role parent = role_info(role).parent.value_or(Role::hips);
        while (!map.has(parent)) {
            parent = role_info(parent).parent.value_or(Role::hips);
        }
        if (map.has(role)) {
            const bool trunk = role < Role::neck;
            const bool leg = parent >= Role::left_upper_leg;
            const QColor side = role < Role::right_upper_leg ? colors.left : colors.right;
            strokes.push_back({map[parent], map[role],
                               trunk ? 0.1F
                               : leg ? 0.07F
                                     : 0.05F,
                               leg ? side : colors.body});
        }
    }
    return strokes;
}

/// The pose whose joints are spread the widest, such as a walk's longest stride, turned to face +Z.
Pose telling_pose(const Rig& rig, const Clip& clip, Interval usable) {
    const Pose reference = model_pose(rig.skeleton, rig.reference_pose);
    Pose best = reference;
    float widest = -1;
    Pose pose(reference.size());
    for (int index = 0; index < kPosesTried && clip.frame_count() > 0; ++index) {
        sample_linear(clip, mix(usable.start_s, usable.end_s, (index + 0.5F) / kPosesTried), pose);
        local_to_model(rig.skeleton, pose, pose);
        const Transform pelvis = pose[rig.pelvis];
        const Vec3 left = pelvis.rotation * (inverse(reference[rig.pelvis].rotation) * kLeft);
        const Transform facing =
            inverse(to_transform({on_ground(pelvis.position), heading_of(on_ground(cross(left, kUp)))}));
        float spread = 0;
        for (int joint = 0; joint < rig.skeleton.size(); ++joint) {
            pose[joint] = facing * pose[joint];
            spread +=
                rig.skeleton.descends_from(joint, rig.pelvis) ? length(on_ground(pose[joint].position)) : 0;
        }
        for (const Leg& leg : rig.legs) {
            spread += 0.2F * rig.skeleton.size() * length(on_ground(pose[leg.ankle].position));
        }
        if (spread > widest) {
            widest = spread;
            best = pose;
        }
    }
    return best;
}

struct Face {
    std::array<Vec3, 3> corners;
    QColor color;
    float depth() const { return corners[0].z + corners[1].z + corners[2].z; }
};

QColor shaded(const BodyVertex& vertex, const QImage& texture, QPointF uv, Vec3 normal) {
    const QColor tint(tints_of(0)[std::max(static_cast<int>(vertex.tint) - 1, 0)]);
    Vec3 color = vertex.tint > 0 ? Vec3{tint.redF(), tint.greenF(), tint.blueF()}
                                 : Vec3{vertex.color[0], vertex.color[1], vertex.color[2]};
    if (!texture.isNull()) {
        const auto wrapped = [](qreal share, int size) {
            return std::clamp(static_cast<int>((share - std::floor(share)) * size), 0, size - 1);
        };
        const QColor texel =
            texture.pixelColor(wrapped(uv.x(), texture.width()), wrapped(uv.y(), texture.height()));
        color = {color.x * texel.redF(), color.y * texel.greenF(), color.z * texel.blueF()};
    }
    color = color * (0.62F + 0.42F * saturate(dot(normal.z < 0 ? -normal : normal, {-0.4F, 0.6F, 0.69F})));
    return QColor::fromRgbF(saturate(color.x), saturate(color.y), saturate(color.z));
}

std::vector<Face> faces_of(const DrawnBody& body, PoseView pose) {
    const Quat view = axis_angle(kLeft, radians(8)) * yaw(radians(body.character.rig.humanoid ? 22 : 50));
    int level = 0;
    while (level + 1 < body.level_count() && body.triangles[level] > kMostTriangles) {
        ++level;
    }
    std::vector<Face> faces;
    for (const BodyPiece& piece : body.pieces) {
        if (piece.level != level || !shows_part(body.character, piece.part, 0)) {
            continue;
        }
        const QImage texture =
            piece.texture < 0
                ? QImage()
                : QImage::fromData(QByteArrayView(body.character.model->textures[piece.texture].encoded));
        for (std::size_t first = 0; first + 2 < piece.indices.size(); first += 3) {
            Face& face = faces.emplace_back();
            QPointF uv;
            for (int corner = 0; corner < 3; ++corner) {
                const BodyVertex& vertex = piece.vertices[piece.indices[first + corner]];
                face.corners[corner] = view * skinned_position(body, vertex, pose);
                uv += QPointF(vertex.uv[0], vertex.uv[1]) / 3;
            }
            const Vec3 normal =
                normalized(cross(face.corners[1] - face.corners[0], face.corners[2] - face.corners[0]));
            face.color = shaded(piece.vertices[piece.indices[first]], texture, uv, normal);
        }
    }
    return faces;
}

}  // namespace

QImage clip_thumbnail(const Rig& rig, const Clip& clip, const ClipMeasures& measures, int size,
                      const ThumbnailColors& colors) {
    const Pose pose = telling_pose(rig, clip, measures.usable);
    // A stride shows best from the side, and a sidestep from the front.
    const bool sideways =
        std::abs(std::sin(measures.travel.direction)) > 0.7F && measures.travel.speed_m_s > 0.2F;
    const Quat view = yaw(radians(sideways ? 15 : 62));
    const auto at = [&](int joint) { return view * pose[joint].position; };
    std::vector<Stroke> strokes = strokes_of(rig, colors);
    std::sort(strokes.begin(), strokes.end(), [&](const Stroke& a, const Stroke& b) {
        return at(a.from).z + at(a.to).z < at(b.from).z + at(b.to).z;
    });
    std::vector<Vec3> points;
    for (const Stroke& stroke : strokes) {
        points.insert(points.end(), {at(stroke.from), at(stroke.to)});
    }
    if (rig.humanoid) {
        const int head = (*rig.humanoid)[Role::head];
        const Quat upright = model_pose(rig.skeleton, rig.reference_pose)[head].rotation;
        points.push_back(at(head) +
                         view * (pose[head].rotation * (inverse(upright) * kUp)) * (0.07F * rig.height_m));
    }

    QImage image = blank(size);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    const QTransform fit = fitting(points, size, 0.12F);
    const auto pixel = [&](Vec3 point) { return fit.map(QPointF(point.x, point.y)); };
    for (const Stroke& stroke : strokes) {
        painter.setPen(QPen(stroke.color, stroke.width * size, Qt::SolidLine, Qt::RoundCap));
        painter.drawLine(pixel(at(stroke.from)), pixel(at(stroke.to)));
    }
    if (rig.humanoid) {
        painter.setPen(QPen(colors.body, 0.15 * size, Qt::SolidLine, Qt::RoundCap));
        painter.drawPoint(pixel(points.back()));
    }
    return image;
}

QImage model_thumbnail(const Model& model, int size) {
    // All of it hangs on one joint that stays put.
    Model rigid = model;
    for (Mesh& mesh : rigid.meshes) {
        for (Vertex& vertex : mesh.vertices) {
            vertex.weights = {};
        }
    }
    Character holder{.model = std::make_shared<Model>(std::move(rigid))};
    holder.rig.skeleton.add("root", kNoJoint, {});
    holder.rig.reference_pose = holder.rig.skeleton.rest;
    return character_thumbnail(holder, size);
}

QImage character_thumbnail(const Character& character, int size) {
    const Rig& rig = character.rig;
    Pose pose = model_pose(rig.skeleton, rig.reference_pose);
    if (rig.humanoid) {
        BodyTurner turner(rig.skeleton, *rig.humanoid, pose);
        turner.turn(Role::left_upper_arm, axis_angle(kForward, radians(-62)));
        turner.turn(Role::right_upper_arm, axis_angle(kForward, radians(62)));
        pose = turner.pose();
    }
    std::vector<Face> faces = faces_of(make_body(character), pose);
    std::sort(faces.begin(), faces.end(), [](const Face& a, const Face& b) { return a.depth() < b.depth(); });
    std::vector<Vec3> points;
    for (const Face& face : faces) {
        points.insert(points.end(), face.corners.begin(), face.corners.end());
    }

    // Smoothing each triangle would leave seams between them, so the whole is drawn large and shrunk.
    QImage image = blank(size * kOversampling);
    QPainter painter(&image);
    painter.setTransform(fitting(points, image.width(), 0.05F));
    painter.setPen(Qt::NoPen);
    for (const Face& face : faces) {
        const auto& [a, b, c] = face.corners;
        const std::array<QPointF, 3> corners{{{a.x, a.y}, {b.x, b.y}, {c.x, c.y}}};
        painter.setBrush(face.color);
        painter.drawConvexPolygon(corners.data(), corners.size());
    }
    painter.end();
    return image.scaled(size, size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
}

}  // namespace throng
