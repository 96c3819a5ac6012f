#include "core/edit/source_loading.h"

#include "core/files/tree_check.h"
#include "core/scene/instance.h"
#include "core/text/text.h"

#include <QCryptographicHash>
#include <QFileInfo>
#include <QtEndian>

#include <ranges>

namespace orrery {
namespace {

constexpr int deepestSources = 50;

/// Other programs number their nodes anew whenever they save, but keep the names.
Scene withIdsFromNames(const Scene& source) {
    std::unordered_map<NodeId, NodeId> ids{{worldId, worldId}};
    std::set<NodeId> taken{worldId};
    std::vector<Node> nodes;
    for (const Node* node : source.nodesInOrder() | std::views::drop(1)) {
        const QByteArray path = QByteArray::number(ids.at(node->parent)) + '/' + node->values[nodes::name].toUtf8();
        auto id = static_cast<NodeId>(
            qFromBigEndian<quint64>(QCryptographicHash::hash(path, QCryptographicHash::Sha1).data()) >> 16);
        // Namesakes count on from there, in their order.
        while (!taken.insert(id).second) {
            ++id;
        }
        ids[node->id] = id;
        nodes.push_back(*node);
    }
    for (Node& node : nodes) {
        node.id = ids.at(node.id);
        node.parent = ids.at(node.parent);
        relink(node, [&](NodeId id) { return ids.contains(id) ? ids.at(id) : worldId; });
    }
    Scene scene;
    scene.editRecord({worldId}) = source.settings();
    scene.insert({}, std::move(nodes));
    return scene;
}

QString firstErrorOf(const Reading& reading) {
    const Problem& error = *std::ranges::find(reading.problems, Problem::Severity::Error, &Problem::severity);
    return error.line == 0 ? error.text : Text::tr("line %1: %2").arg(QString::number(error.line), error.text);
}

} // namespace

std::set<QString> sourcePathsOf(const Scene& scene) {
    std::set<QString> paths;
    for (const Node* node : scene.nodesInOrder()) {
        if (!node->values.isInitial(instance::file)) {
            paths.insert(node->values[instance::file]);
        }
    }
    return paths;
}

SourceLoader::SourceLoader(const QString& projectPath, Progress progress)
    : progress_(std::move(progress)), chain_(projectPath.isEmpty() ? QString() : realPathOf(projectPath)) {}

Result<std::shared_ptr<const Scene>> SourceLoader::load(const QString& path) {
    const QString real = realPathOf(path);
    if (const qsizetype first = chain_.indexOf(real); first >= 0 || chain_.size() > deepestSources) {
        QStringList names;
        for (const QString& link : chain_.mid(std::max<qsizetype>(first, 0)) + QStringList(real)) {
            names << QFileInfo(link).fileName();
        }
        loop_ = first >= 0 ? containsItself(names)
                           : Text::tr("Linked files may be nested at most %1 deep.").arg(deepestSources);
        return failure(loop_);
    }
    if (!loaded_.contains(real)) {
        stamps_[path] = FileStamp::of(path);
        chain_ << real;
        loaded_[real] = read(path);
        chain_.removeLast();
    }
    return loaded_.at(real);
}

Result<std::shared_ptr<const Scene>> SourceLoader::read(const QString& path) {
    if (!QFileInfo::exists(path)) {
        return failure(Text::tr("it is missing"));
    }
    Reading reading = loadProject(path, progress_);
    std::ranges::for_each(reading.includedFiles, [this](const QString& file) { stamps_[file] = FileStamp::of(file); });
    const std::size_t ownProblems = reading.problems.size();
    update(reading);
    if (!reading.project) {
        return failure(firstErrorOf(reading));
    }
    if (reading.project->scene.replay()) {
        reading.project->scene.dropRecordings();
        reading.problems.push_back({Problem::Severity::Warning, Text::tr("its recordings are not played in a copy")});
    }
    for (const Problem& problem : std::span(reading.problems).subspan(ownProblems)) {
        innerWarnings_.push_back(
            {Problem::Severity::Warning, oneLine(QFileInfo(path).fileName()) + ": " + problem.text});
    }
    Scene& scene = reading.project->scene;
    return std::make_shared<const Scene>(formatOf(path, Access::Read) == &formats().front() ? std::move(scene)
                                                                                            : withIdsFromNames(scene));
}

SourceScenes SourceLoader::load(const std::set<QString>& paths, std::vector<Problem>& problems) {
    SourceScenes scenes;
    for (const QString& path : paths) {
        const auto scene = load(path);
        scenes[path] = scene.value_or(nullptr);
        if (!scene && scene.error() == loop_ && !(forgivesLoops && chain_.size() == 1)) {
            problems.push_back({.text = loop_});
        } else if (!scene) {
            problems.push_back({Problem::Severity::Warning,
                                Text::tr("the copies of %1 stay as they were saved, since it cannot be read: %2")
                                    .arg(oneLine(path, 300), scene.error())});
        }
        std::ranges::move(std::exchange(innerWarnings_, {}), std::back_inserter(problems));
    }
    return scenes;
}

void SourceLoader::update(Reading& reading) {
    if (!reading.project || std::ranges::none_of(reading.project->scene.nodesInOrder(),
                                                 [](const Node* node) { return instance::isCopy(*node); })) {
        return;
    }
    std::vector<Problem>& problems = reading.problems;
    const SourceScenes scenes = load(sourcePathsOf(reading.project->scene), problems);
    Document document;
    document.reset(std::move(reading.project->scene));
    QObject::connect(&document, &Document::refused,
                     [&](const QString& reason) { problems.push_back({.text = reason}); });
    QObject::connect(&document, &Document::warned, [&](const QStringList& warnings) {
        for (const QString& warning : warnings) {
            problems.push_back({Problem::Severity::Warning, warning});
        }
    });
    document.asOneUndoStep({}, [&] {
        document.copies().setSourceScenes({}, scenes);
        document.copies().followAll({});
    });
    const Scene& scene = document.scene();
    for (const NodeId copy : document.copies().all()) {
        if (!scene.contains(scene.node(copy).values[instance::node])) {
            problems.push_back(
                {Problem::Severity::Warning, nodeInWords(copy, scene.name(copy)) + ": " +
                                                 Text::tr("its source is gone, so it stays as it was saved")});
        }
    }
    reading.project->scene = scene;
    if (std::ranges::count(problems, Problem::Severity::Error, &Problem::severity) > 0) {
        reading.project.reset();
    }
}

Reading loadLinkedProject(const QString& path, const FileArguments& arguments) {
    return loadProject(path, neverCancel, [&](Reading& reading) { SourceLoader(path).update(reading); }, arguments);
}

Outcome editProjectFile(const QString& path, const ValueEdit& edit) {
    Reading reading = loadLinkedProject(path);
    if (!reading.project || !reading.project->scene.contains(edit.address) ||
        !reading.project->scene.record(edit.address).schema().has(*edit.property)) {
        return failure(reading.project ? Text::tr("The source is missing, or has no such value.")
                                       : firstErrorOf(reading));
    }
    Document document;
    document.reset(reading.project->scene);
    std::vector<Problem> ignored;
    document.copies().setSourceScenes({}, SourceLoader(path).load(sourcePathsOf(document.scene()), ignored));
    return document.setValues({}, {edit}).and_then([&] {
        reading.project->scene = document.scene();
        return saveProject({*reading.project, path, std::nullopt, false}).map([](const QStringList&) {});
    });
}

} // namespace orrery
