#include "core/io/formats.h"

#include "core/io/bvh/bvh_reader.h"
#include "core/io/code/code_formats.h"
#include "core/io/common/excerpt.h"
#include "core/io/gltf/gltf_file.h"
#include "core/io/meshes/mesh_paths.h"
#include "core/io/meshes/mesh_reader.h"
#include "core/io/project/orrery_format.h"
#include "core/io/recordings/recorded_scene.h"
#include "core/io/recordings/recordings_as_keys.h"
#include "core/io/urdf/urdf_reader.h"
#include "core/io/urdf/urdf_writer.h"
#include "core/io/web/page_writer.h"
#include "core/limits.h"
#include "core/scene/instance.h"
#include "core/text/text.h"

#include <QFileInfo>

namespace orrery {
namespace {

Reading unreadable(const QString& reason) {
    return {.project = std::nullopt, .problems = {{.text = reason}}};
}

template <auto read>
Reading inOneGo(const ReadRequest& request) {
    return read(request.bytes, request.path);
}

Reading readOwn(const ReadRequest& request) {
    Reading reading = readOrrery(request.bytes, request.progress);
    if (reading.project) {
        renameFiles(*reading.project, resolvingFrom(request.path));
    }
    return reading;
}

Writing ownText(const Project& project, const QStringList& warnings = {}) {
    Writing writing{writeOrrery(project.scene, project.view, project.steps), warnings};
    for (const QString& key : SavedVersion(project.scene, project.view, project.steps).renamedKeys) {
        writing.warnings
            << Text::tr("the kept key \"%1\" is saved as \"x-%1\", so that it still has no effect").arg(oneLine(key));
    }
    if (writing.bytes.size() > largestFile) {
        writing.warnings << Text::tr("the file is too large to be opened again. Save the scene in parts");
    }
    return writing;
}

Result<Writing> writeOwn(const WriteRequest& request) {
    ProjectFiles forThisSave;
    ProjectFiles& files = request.files ? *request.files : forThisSave;
    Result<QStringList> warnings;
    if (request.gathersMeshes) {
        files.refresh(fileUsesOf(request.project.scene, request.project.steps));
        warnings = files.gather(request.path, request.progress);
    }
    return warnings.map([&](const QStringList& words) {
        if (!namesFiles(request.project)) {
            return ownText(request.project);
        }
        Project project = request.project;
        renameFiles(project, [&, home = homeOf(request.path)](const QString& path) {
            return relativePathOf(files.gatheredPathOf(path), home);
        });
        return ownText(project, words);
    });
}

Reading readOrSayWhy(const Format& format, const ReadRequest& request) {
    try {
        return format.read(request);
    } catch (const BadFile& bad) {
        return {std::nullopt, {{.text = bad.cause, .line = bad.line}}};
    }
}

Reading readPath(const QString& path, const Progress& progress, const FileArguments& arguments) {
    const Result<const Format*> format = formatOf(path, Access::Read);
    if (!format) {
        return unreadable(format.error());
    }
    try {
        if ((*format)->streams) {
            return readOrSayWhy(**format, {{}, path, progress, arguments});
        }
        const Result<QByteArray> bytes = readWhole(path);
        Reading reading =
            bytes ? readOrSayWhy(**format, {*bytes, path, progress, arguments}) : unreadable(bytes.error());
        // What a model needs may be beside the file that a symbolic link stands for.
        if (bytes && !reading.project && QFileInfo(path).isSymLink() && *format != &formats().front()) {
            return readOrSayWhy(**format, {*bytes, realPathOf(path), progress, arguments});
        }
        return reading;
    } catch (const std::bad_alloc&) {
        return unreadable(Text::tr("there is not enough memory for it"));
    }
}

Reading completed(const QString& path, const Progress& progress, const Completion& complete,
                  const FileArguments& arguments) {
    const bool streams = isRecordingPath(path);
    // A project's recordings take far longer than it does, if it has any.
    constexpr double ownShare = 0.3;
    Reading reading =
        readPath(path, [&](double share) { return progress(streams ? share : ownShare * share); }, arguments);
    if (complete) {
        complete(reading);
    }
    playListed(reading, [&](double share) { return progress(std::lerp(ownShare, 1, share)); });
    return reading;
}

Format recordingFormat(const char* extension) {
    return {.extension = extension, .label = "", .read = readRecordedScene, .write = nullptr, .streams = true};
}

/// Only a project can name recordings.
Result<Writing> writeAs(const Format& format, const WriteRequest& request) {
    if (!request.project.scene.replay() || &format == &formats().front()) {
        return format.write(request);
    }
    Project project = request.project;
    if (!format.holdsMotion) {
        project.scene.dropRecordings();
    } else if (Result<Scene> keyed = withRecordingsAsKeys(project.scene)) {
        project.scene = std::move(*keyed);
    } else {
        return failure(keyed.error());
    }
    return format
        .write({project, request.path, request.options, request.gathersMeshes, request.progress, request.files,
                request.library, request.replacesItsSource})
        .map([&](Writing writing) {
            if (!format.holdsMotion) {
                writing.warnings << Text::tr("the recordings and their corrections are left out");
            }
            return writing;
        });
}

Reading withMissingMeshes(Reading reading, const LoadedFiles& loaded = {}) {
    if (reading.project && !reading.namesMissingFiles) {
        std::ranges::move(missingMeshes(reading.project->scene, reading.project->steps, loaded),
                          std::back_inserter(reading.problems));
    }
    return reading;
}

} // namespace

const std::vector<Format>& formats() {
    static const std::vector<Format> list{
        {"orrery", QT_TRANSLATE_NOOP("Label", "Orrery projects"), readOwn, writeOwn, nullptr, true},
        {"glb", QT_TRANSLATE_NOOP("Label", "Binary glTF"), inOneGo<readGltf>, writeGltf, gltfOptions},
        {"gltf", QT_TRANSLATE_NOOP("Label", "glTF"), inOneGo<readGltf>, writeGltf, gltfOptions},
        {"urdf", QT_TRANSLATE_NOOP("Label", "URDF robots"), readUrdf, writeUrdf, nullptr, false, false, false},
        {"xacro", QT_TRANSLATE_NOOP("Label", "Xacro robots"), readUrdf, nullptr},
        {"bvh", QT_TRANSLATE_NOOP("Label", "BVH motion capture"), inOneGo<readBvh>, nullptr},
        {"stl", QT_TRANSLATE_NOOP("Label", "STL meshes"), inOneGo<readMeshFile>, nullptr},
        {"obj", QT_TRANSLATE_NOOP("Label", "OBJ meshes"), inOneGo<readMeshFile>, nullptr},
        {"dae", QT_TRANSLATE_NOOP("Label", "DAE meshes"), inOneGo<readMeshFile>, nullptr},
        {"ply", QT_TRANSLATE_NOOP("Label", "PLY meshes"), inOneGo<readMeshFile>, nullptr},
        recordingFormat("mcap"),
        recordingFormat("db3"),
        recordingFormat("bag"),
        recordingFormat("csv"),
        recordingFormat("tum"),
        recordingFormat("txt"),
        {"html", QT_TRANSLATE_NOOP("Label", "Web page"), nullptr, writeWebPage, nullptr, true},
        {"cpp", QT_TRANSLATE_NOOP("Label", "C++ with GLM"), nullptr, writeGlm},
        {"js", QT_TRANSLATE_NOOP("Label", "JavaScript with three.js"), nullptr, writeThree},
        {"cs", QT_TRANSLATE_NOOP("Label", "C# for Unity"), nullptr, writeUnity},
    };
    return list;
}

Result<const Format*> formatOf(const QString& path, Access access) {
    if (access == Access::Read && isRosbag2Path(path)) {
        return formatOf(".db3", access);
    }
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

Reading loadProject(const QString& path, const Progress& progress, const Completion& complete,
                    const FileArguments& arguments) {
    return withMissingMeshes(completed(path, progress, complete, arguments));
}

Reading loadProject(const QString& path, ProjectFiles& files, const Progress& progress, const Completion& complete,
                    const FileArguments& arguments) {
    const double ownShare = isRecordingPath(path) ? 0.95 : 0.6;
    Reading reading = completed(path, [&](double share) { return progress(ownShare * share); }, complete, arguments);
    if (!reading.project) {
        return reading;
    }
    const Project& project = *reading.project;
    FileUses uses = fileUsesOf(project.scene, project.steps);
    uses.insert(files.uses().begin(), files.uses().end());
    if (!files.refresh(uses, [&](double share) { return progress(share > 0 ? std::lerp(ownShare, 1, share) : 0); })) {
        return unreadable(Text::tr("cancelled"));
    }
    for (const QString& text : meshWarnings(project.scene, project.steps, files.library(), Shapes::Shown)) {
        if (std::ranges::count(reading.problems, text, &Problem::text) == 0) {
            reading.problems.push_back({Problem::Severity::Warning, text});
        }
    }
    return withMissingMeshes(std::move(reading), files.loaded());
}

Reading readAs(const Format& format, const QByteArray& bytes, const QString& path, const Progress& progress) {
    return withMissingMeshes(readOrSayWhy(format, {bytes, path, progress}));
}

Result<Project> excerptFor(const Format& format, const Scene& scene, const std::vector<NodeId>& ids) {
    if (!scene.replay() || !format.holdsMotion || &format == &formats().front()) {
        return excerptOf(scene, ids);
    }
    return withRecordingsAsKeys(scene).map([&](const Scene& keyed) { return excerptOf(keyed, ids); });
}

Result<Writing> writingOf(const WriteRequest& request) {
    const auto isReplaced = [target = realPathOf(request.path)](const FileUse& use) {
        return realPathOf(use.path) == target;
    };
    if (!request.replacesItsSource && QFileInfo::exists(request.path) &&
        std::ranges::any_of(fileUsesOf(request.project.scene, request.project.steps), isReplaced)) {
        return failure(Text::tr("the scene takes its meshes from this file, and would lose them. Choose another name"));
    }
    if (std::ranges::any_of(request.project.scene.nodesInOrder(), [&](const Node* node) {
            return !node->values.isInitial(instance::file) && isReplaced({node->values[instance::file]});
        })) {
        return failure(Text::tr("the scene has a linked copy of this file. Choose another name"));
    }
    return formatOf(request.path, Access::Write).and_then([&](const Format* format) {
        WriteRequest whole = request;
        if (format->options && !whole.options) {
            whole.options = format->options(request.project.scene);
        }
        if (whole.files) {
            whole.library = whole.files->library();
        }
        return writeAs(*format, whole);
    });
}

Result<QStringList> saveProject(const WriteRequest& request) {
    return writingOf(request).and_then([&](const Writing& writing) {
        return writeAtomically(request.path, writing.bytes).map([&] { return writing.warnings; });
    });
}

} // namespace orrery
