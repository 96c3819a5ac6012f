#include "core/io/formats.h"

#include "core/io/bvh/bvh_reader.h"
#include "core/io/code/code_formats.h"
#include "core/io/gltf/gltf_file.h"
#include "core/io/meshes/mesh_paths.h"
#include "core/io/meshes/mesh_reader.h"
#include "core/io/project/mesh_gathering.h"
#include "core/io/project/orrery_format.h"
#include "core/io/urdf/urdf_reader.h"
#include "core/limits.h"
#include "core/text/text.h"

namespace orrery {
namespace {

Reading unreadable(const QString& reason) {
    return {.project = std::nullopt, .problems = {{.text = reason}}};
}

template <auto read>
Reading inOneGo(const QByteArray& bytes, const QString& path, const Progress&) {
    return read(bytes, path);
}

Reading readOwn(const QByteArray& bytes, const QString& path, const Progress& progress) {
    Reading reading = readOrrery(bytes, progress);
    if (reading.project) {
        resolveMeshes(reading.project->scene, path);
    }
    return reading;
}

Result<Writing> writeOwn(const WriteRequest& request) {
    const auto written = [&](const Scene& scene, const QStringList& warnings = {}) {
        Writing writing{writeOrrery(scene, request.project.view, request.project.steps), warnings};
        for (const QString& key : SavedVersion(scene, request.project.view, request.project.steps).renamedKeys) {
            writing.warnings << Text::tr("the kept key \"%1\" is saved as \"x-%1\", so that it still has no effect")
                                    .arg(oneLine(key));
        }
        if (writing.bytes.size() > largestFile) {
            writing.warnings << Text::tr("the file is too large to be opened again. Save the scene in parts");
        }
        return writing;
    };
    if (meshShapesOf(request.project.scene).empty()) {
        return written(request.project.scene);
    }
    Scene scene = request.project.scene;
    return relateMeshes(scene, request).map([&](const QStringList& warnings) { return written(scene, warnings); });
}

} // namespace

const std::vector<Format>& formats() {
    static const std::vector<Format> list{
        {"orrery", QT_TRANSLATE_NOOP("Label", "Orrery projects"), readOwn, writeOwn},
        {"glb", QT_TRANSLATE_NOOP("Label", "Binary glTF"), inOneGo<readGltf>, writeGltf, gltfOptions},
        {"gltf", QT_TRANSLATE_NOOP("Label", "glTF"), inOneGo<readGltf>, writeGltf, gltfOptions},
        {"urdf", QT_TRANSLATE_NOOP("Label", "URDF robots"), inOneGo<readUrdf>, nullptr},
        {"xacro", QT_TRANSLATE_NOOP("Label", "Xacro robots"), inOneGo<readUrdf>, nullptr},
        {"bvh", QT_TRANSLATE_NOOP("Label", "BVH motion capture"), inOneGo<readBvh>, nullptr},
        {"stl", QT_TRANSLATE_NOOP("Label", "STL meshes"), inOneGo<readMeshFile>, nullptr},
        {"obj", QT_TRANSLATE_NOOP("Label", "OBJ meshes"), inOneGo<readMeshFile>, nullptr},
        {"dae", QT_TRANSLATE_NOOP("Label", "DAE meshes"), inOneGo<readMeshFile>, nullptr},
        {"ply", QT_TRANSLATE_NOOP("Label", "PLY meshes"), inOneGo<readMeshFile>, nullptr},
        {"cpp", QT_TRANSLATE_NOOP("Label", "C++ with GLM"), nullptr, writeGlm},
        {"js", QT_TRANSLATE_NOOP("Label", "JavaScript with three.js"), nullptr, writeThree},
        {"cs", QT_TRANSLATE_NOOP("Label", "C# for Unity"), nullptr, writeUnity},
    };
    return list;
}

Result<const Format*> formatOf(const QString& path, Access access) {
    QStringList known;
    for (const Format& format : formats()) {
        if (!allows(format, access)) {
            continue;
        }
        known << u'.' + QString(format.extension);
        if (path.endsWith(known.back(), Qt::CaseInsensitive)) {
            return &format;
        }
    }
    return failure(Text::tr("the file name must end in %1, which gives its format").arg(known.join(", ")));
}

Reading loadProject(const QString& path, const Progress& progress) {
    const Result<const Format*> format = formatOf(path, Access::Read);
    if (!format) {
        return unreadable(format.error());
    }
    try {
        const Result<QByteArray> bytes = readWhole(path);
        return bytes ? readAs(**format, *bytes, path, progress) : unreadable(bytes.error());
    } catch (const std::bad_alloc&) {
        return unreadable(Text::tr("there is not enough memory for it"));
    }
}

Reading readAs(const Format& format, const QByteArray& bytes, const QString& path, const Progress& progress) {
    try {
        Reading reading = format.read(bytes, path, progress);
        if (reading.project && !reading.namesMissingFiles) {
            std::ranges::move(missingMeshes(reading.project->scene), std::back_inserter(reading.problems));
        }
        return reading;
    } catch (const BadFile& bad) {
        return {std::nullopt, {{.text = bad.cause, .line = bad.line}}};
    }
}

Result<QStringList> saveProject(const WriteRequest& request) {
    return formatOf(request.path, Access::Write)
        .and_then([&](const Format* format) {
            WriteRequest whole = request;
            if (format->options && !whole.options) {
                whole.options = format->options(request.project.scene);
            }
            return format->write(whole);
        })
        .and_then([&](const Writing& writing) {
            return writeAtomically(request.path, writing.bytes).map([&] { return writing.warnings; });
        });
}

} // namespace orrery
