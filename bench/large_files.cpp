#include "bench/large_files.h"

#include "bench/bench.h"
#include "core/animators/keyframes.h"
#include "core/io/formats.h"
#include "core/scene/input.h"
#include "core/shapes/shape.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace orrery {
namespace {

constexpr int crowdJoints = 50;

QString written(const QDir& folder, const QString& name, const QByteArray& bytes) {
    require(writeAtomically(folder.filePath(name), bytes).has_value(), name + " is written");
    return folder.filePath(name);
}

QString savedIn(const QDir& folder, const QString& name, int count, Scene scene) {
    const QString path = folder.filePath(name + QString::number(count) + ".orrery");
    require(saveProject({{std::move(scene)}, path}).has_value(), name + " is saved");
    return path;
}

QString writtenNodes(const QDir& folder, const QString& name, int count, const QJsonArray& nodes) {
    return written(folder, name + QString::number(count) + ".orrery",
                   QJsonDocument(QJsonObject{{"orrery", 2}, {"frames", 120}, {"nodes", nodes}}).toJson());
}

/// Thirty a second.
Record swayingKeys(KeyframeTarget target, int count, double phase, const QString& clip = {}) {
    std::vector<double> times;
    std::vector<double> values;
    for (int key = 0; key < count; ++key) {
        const double angle = 0.4 * std::sin(0.2 * key + phase);
        times.push_back(key / 30.0);
        if (target == KeyframeTarget::Rotation) {
            values.insert(values.end(), {0.6 * std::sin(angle), 0, 0.8 * std::sin(angle), std::cos(angle)});
        } else {
            values.insert(values.end(), {1, 1 + angle, 1});
        }
    }
    return keyframes::make(target, Interpolation::Linear, clip, times, values);
}

/// Twenty boxes, with the animators that this gives each.
Scene keyedBoxes(const std::function<std::vector<Record>(int index)>& animatorsOf) {
    Scene scene = Workload::tree(20).scene();
    for (int index = 0; index < 20; ++index) {
        scene.editParts(index + 1, Part::Animator) = animatorsOf(index);
    }
    return scene;
}

QString writeKeys(const QDir& folder, int count) {
    Scene scene =
        keyedBoxes([&](int index) { return std::vector{swayingKeys(KeyframeTarget::Rotation, count / 20, index)}; });
    scene.editRecord({worldId}).set(settings::length, std::floor(count / 10.0));
    return savedIn(folder, "keys", count, std::move(scene));
}

/// A rippled square of side 1, as binary STL.
QByteArray rippleOf(int triangles, double phase) {
    const int side = static_cast<int>(std::lround(std::sqrt(triangles / 2.0)));
    QByteArray bytes(80, ' ');
    const auto append = [&](auto value) { bytes.append(reinterpret_cast<const char*>(&value), sizeof value); };
    append(static_cast<std::uint32_t>(2 * side * side));
    for (int triangle = 0; triangle < 2 * side * side; ++triangle) {
        const glm::ivec2 cell(triangle / 2 % side, triangle / 2 / side);
        append(glm::vec3(0));
        for (const glm::ivec2 corner : {glm::ivec2(0, 1), glm::ivec2(triangle % 2), glm::ivec2(1, 0)}) {
            const Vec2 place = Vec2(cell + corner) / static_cast<double>(side);
            append(glm::vec3(place.x, 0.1 * std::sin(9 * place.x + phase) * std::cos(7 * place.y), place.y));
        }
        append(std::uint16_t(0));
    }
    return bytes;
}

QJsonObject meshNode(int index, const QString& file, int columns) {
    return {{"id", index + 1},
            {"name", QStringLiteral("part%1").arg(index)},
            {"position", QJsonArray{1.2 * (index % columns), 0.2, 1.2 * std::floor(1.0 * index / columns)}},
            {"shapes", QJsonArray{QJsonObject{{"kind", "mesh"}, {"file", file}}}}};
}

QString writeTriangles(const QDir& folder, int count) {
    const QString mesh = written(folder, QStringLiteral("ripple%1.stl").arg(count), rippleOf(count, 0));
    return writtenNodes(folder, "triangles", count, {meshNode(0, mesh, 1)});
}

/// Arms of five links side by side. With `reaches`, each follows a goal that bobs, and otherwise its joints are keyed.
QJsonArray armsOf(int count, bool reaches) {
    QJsonArray nodes;
    const auto add = [&](const QJsonValue& parent, const QJsonArray& position, const QJsonObject& animator) {
        nodes << QJsonObject{{"id", nodes.size() + 1},
                             {"name", QStringLiteral("n%1").arg(nodes.size())},
                             {"parent", parent},
                             {"position", position},
                             {"shapes", QJsonArray{QJsonObject{{"kind", "box"}, {"size", QJsonArray{0.2, 0.9, 0.2}}}}},
                             {"animators", QJsonArray{animator}}};
    };
    for (int arm = 0; arm < count; ++arm) {
        const Vec2 place = 4.0 * Vec2(glm::ivec2(arm % 30, arm / 30));
        if (reaches) {
            add({}, {place.x + 2, 2, place.y + 1},
                {{"kind", "sine"},
                 {"channel", "move"},
                 {"axis", QJsonArray{0, 1, 0}},
                 {"amplitude", 1},
                 {"period", 2}});
        }
        const qsizetype goal = nodes.size();
        for (int link = 0; link < 5; ++link) {
            QJsonObject joint{
                {"kind", "joint"}, {"channel", "rotate"}, {"axis", QJsonArray{link % 2, 0, 1 - link % 2}}};
            if (!reaches) {
                joint.insert("times", QJsonArray{0, 1, 2});
                joint.insert("values", QJsonArray{0, 10 + arm % 30, 0});
            }
            add(link == 0 ? QJsonValue() : QJsonValue(nodes.size()),
                link == 0 ? QJsonArray{place.x, 0, place.y} : QJsonArray{0, 1, 0}, joint);
        }
        if (reaches) {
            add(nodes.size(), {0, 1, 0}, {{"kind", "reach"}, {"target", goal}});
        }
    }
    return nodes;
}

QString writeJoints(const QDir& folder, int count) {
    return writtenNodes(folder, "joints", count, armsOf(count / 5, false));
}

QString writeSolvers(const QDir& folder, int count) {
    return writtenNodes(folder, "solvers", count, armsOf(count, true));
}

QString writeNodes(const QDir& folder, int count) {
    Scene scene = Workload::tree(count).scene();
    scene.editRecord({worldId}).set(settings::length, 30);
    return savedIn(folder, "nodes", count, std::move(scene));
}

} // namespace

const std::vector<LargeKind>& largeKinds() {
    static const std::vector<LargeKind> kinds{
        {"nodes", 20'000, writeNodes},
        {"keys", 1'000'000, writeKeys},
        {"clips", 500, writeClips},
        {"meshes", 2000, writeMeshes},
        {"triangles", 1'000'000, writeTriangles},
        {"joints", 10'000, writeJoints},
        {"solvers", 100, writeSolvers},
        {"recorded samples", 1'000'000, writeLog},
        {"frames of a take", 36'000, writeTake},
    };
    return kinds;
}

Scene crowdOf(int characters) {
    std::vector<Node> nodes;
    for (int index = 0; index < characters * crowdJoints; ++index) {
        const auto [character, joint] = std::div(index, crowdJoints);
        Node& node = nodes.emplace_back(
            Node{.id = index + 1, .parent = joint == 0 ? worldId : index - joint + (joint - 1) / 2 + 1});
        node.values.set(nodes::position, Vec3(0.1, 0.2, 0));
        node.animators = {swayingKeys(KeyframeTarget::Rotation, 61, character + joint)};
    }
    Scene scene;
    scene.insert({}, std::move(nodes));
    return scene;
}

QString writeBvh(const QDir& folder, int frames) {
    constexpr int limbs = 6;
    QByteArray text = "HIERARCHY\nROOT j0\n{\nOFFSET 0 0 0\nCHANNELS 6 Xposition Yposition Zposition Zrotation "
                      "Xrotation Yrotation\n";
    for (int limb = 0, joint = 1; limb < limbs; ++limb) {
        const int links = limb == 0 ? 9 : 10;
        for (int link = 0; link < links; ++link) {
            text += "JOINT j" + QByteArray::number(joint++) + "\n{\nOFFSET " + QByteArray::number(limb - 2.5) +
                    " 3 0\nCHANNELS 3 Zrotation Xrotation Yrotation\n";
        }
        text += "End Site\n{\nOFFSET 0 3 0\n}\n" + QByteArray("}\n").repeated(links);
    }
    text += "}\nMOTION\nFrames: " + QByteArray::number(frames) + "\nFrame Time: 0.0083333\n";
    for (int frame = 0; frame < frames; ++frame) {
        for (int channel = 0; channel < 183; ++channel) {
            text += QByteArray::number(30 * std::sin(0.02 * frame + channel), 'f', 4) + (channel < 182 ? ' ' : '\n');
        }
    }
    return written(folder, QStringLiteral("frames%1.bvh").arg(frames), text);
}

QString writeMeshes(const QDir& folder, int count) {
    QJsonArray nodes;
    for (int index = 0; index < count; ++index) {
        const QString mesh = written(folder, QStringLiteral("part%1.stl").arg(index), rippleOf(200, index));
        nodes << meshNode(index, mesh, static_cast<int>(std::sqrt(count)));
    }
    return writtenNodes(folder, "meshes", count, nodes);
}

QString writeClips(const QDir& folder, int count) {
    QStringList clips;
    while (clips.size() < count) {
        clips << QStringLiteral("clip %1").arg(clips.size());
    }
    Scene scene = keyedBoxes([&](int index) {
        std::vector<Record> animators;
        for (const QString& clip : std::as_const(clips)) {
            for (const auto target : {KeyframeTarget::Position, KeyframeTarget::Rotation, KeyframeTarget::Scale}) {
                animators.push_back(swayingKeys(target, 10, index + static_cast<double>(animators.size()), clip));
            }
        }
        return animators;
    });
    scene.editRecord({worldId}).set(settings::clips, clips).set(settings::length, 18);
    return savedIn(folder, "clips", count, std::move(scene));
}

QString writeTake(const QDir& folder, int frames) {
    Scene scene = loadProject(SOURCE_DIR "/resources/examples/follow-chain.orrery").project.value().scene;
    scene.editRecord({worldId}).set(settings::length, frames);
    scene.input.clear();
    for (int start = 1; start < frames; start += 300) {
        scene.input.push_back(newPress(Qt::Key_Up, false, start, start + 209));
        scene.input.push_back(newPress(Qt::Key_Space, false, start + 60, start + 60));
        scene.input.push_back(newPress(Qt::Key_Left, false, start + 210, start + 299));
    }
    return savedIn(folder, "take", frames, std::move(scene));
}

} // namespace orrery
