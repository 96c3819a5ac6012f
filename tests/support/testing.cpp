#include "tests/support/testing.h"

#include "core/eval/evaluator.h"
#include "core/io/formats.h"
#include "core/io/project/orrery_format.h"
#include "core/scene/node_lookup.h"
#include "tests/support/reference.h"

#include <QProcess>

namespace orrery {

QString difference(double actual, double expected, double tolerance) {
    return std::abs(actual - expected) <= tolerance ? QString()
                                                    : QString::asprintf("got %.17g, expected %.17g", actual, expected);
}

QString difference(const Vec3& actual, const Vec3& expected, double tolerance) {
    for (int axis = 0; axis < 3; ++axis) {
        if (const QString text = difference(actual[axis], expected[axis], tolerance); !text.isEmpty()) {
            return QStringLiteral("component %1: %2").arg(axis).arg(text);
        }
    }
    return {};
}

QString difference(const Affine& actual, const glm::dmat4& expected, double tolerance) {
    for (int column = 0; column < 4; ++column) {
        if (const QString text = difference(Vec3(fullMatrix(actual)[column]), Vec3(expected[column]), tolerance);
            !text.isEmpty()) {
            return QStringLiteral("column %1, %2").arg(column).arg(text);
        }
    }
    return {};
}

Project projectFrom(const QByteArray& json) {
    Reading reading = readOrrery(json);
    if (!reading.project) {
        qFatal("%s", qPrintable(reading.problems.front().describe("test")));
    }
    return std::move(*reading.project);
}

Scene sceneOf(const QByteArray& nodes) {
    return projectFrom(R"({"orrery": 1, "nodes": [)" + nodes + "]}").scene;
}

QByteArray savedBytes(const Scene& scene) {
    return writeOrrery(scene, {});
}

QString examplePath(const QString& name) {
    return SOURCE_DIR "/resources/examples/" + name + ".orrery";
}

QByteArray readFile(const QString& path) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        qFatal("cannot read %s", qPrintable(path));
    }
    return file.readAll();
}

void writeFile(const QString& path, const QByteArray& bytes) {
    QFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size()) {
        qFatal("cannot write %s", qPrintable(path));
    }
}

QByteArray chainOf(int length) {
    QByteArray text = R"({"orrery": 1, "nodes": [)";
    for (int id = length; id > 1; --id) {
        text += R"({"id": )" + QByteArray::number(id) + R"(, "name": "link", "position": [1, 0, 0], "parent": )" +
                QByteArray::number(id - 1) + "},\n";
    }
    return text + R"({"id": 1, "name": "top", "position": [1, 0, 0]}]})";
}

QString difference(const glm::dmat4& actual, const glm::dmat4& expected, double tolerance) {
    return difference(Affine{Mat3(actual), Vec3(actual[3])}, expected, tolerance);
}

glm::dmat4 worldOf(const Scene& scene, NodeId id, double seconds) {
    return reference::world(nlohmann::json::parse(savedBytes(scene).toStdString()), static_cast<int>(id), seconds);
}

QByteArray outputOf(const QString& program, const QStringList& arguments) {
    QProcess process;
    process.start(program, arguments);
    if (!process.waitForFinished(120'000) || process.exitStatus() != QProcess::NormalExit || process.exitCode() != 0) {
        qFatal("%s failed: %s %s", qPrintable(program), qPrintable(process.errorString()),
               process.readAllStandardError().left(3000).data());
    }
    return process.readAllStandardOutput();
}

QString samplePath(const QString& fileName) {
    return SOURCE_DIR "/tests/samples/" + fileName;
}

Project projectAt(const QString& path) {
    Reading reading = loadProject(path);
    if (!reading.project) {
        qFatal("%s", qPrintable(reading.problems.front().describe(path)));
    }
    return std::move(*reading.project);
}

Affine placeOf(const Scene& scene, const QString& name, double seconds) {
    return Evaluator(scene)
        .transform(findNode(scene, name).value(), worldId, Moment::atSeconds(seconds, scene.settings()[settings::fps]))
        .value();
}

QByteArray treeOf(int count, const QByteArray& settings) {
    QByteArray text = R"({"orrery": 1, )" + settings + R"("nodes": [)";
    for (int index = 0; index < count; ++index) {
        text +=
            QStringLiteral(R"(%1{"id": %2, "name": "n%3", "parent": %4, "position": [1, 0.5, 0],)"
                           R"( "shapes": [{"kind": "box", "size": [0.1, 0.1, 0.1], "color": "red"}],)"
                           R"( "animators": [{"kind": "linear", "channel": "rotate", "axis": [0, 1, 0], "rate": %5}]})")
                .arg(index == 0 ? "" : ",\n")
                .arg(index + 1)
                .arg(index)
                .arg(index == 0 ? "null" : QString::number((index - 1) / 4 + 1))
                .arg(30 + index % 60)
                .toUtf8();
    }
    return text + "]}";
}

} // namespace orrery
