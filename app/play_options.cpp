#include "app/play_options.h"

#include "core/animators/keyframes.h"
#include "core/eval/constraint_graph.h"
#include "core/eval/problems.h"
#include "core/eval/recorded_data.h"
#include "core/explain/product.h"
#include "core/io/recordings/recorded_scene.h"
#include "core/text/text.h"

#include <QRegularExpression>

namespace orrery {

namespace {

Record pressFrom(const QString& text) {
    const auto match = QRegularExpression(R"(^(.+)@(\d{1,15})(?:-(\d{1,15}))?$)").match(text);
    const std::optional<int> chord = chordNamed(match.captured(1));
    const qlonglong first = match.captured(2).toLongLong();
    const qlonglong last = match.hasCaptured(3) ? match.captured(3).toLongLong() : first;
    if (!chord || last < first) {
        stopForUsage(Text::tr("--key takes a key and its frames, such as J@60 or Shift+L@100-129, not \"%1\"")
                         .arg(oneLine(text)));
    }
    return newPress(*chord, false, first, last);
}

void setClip(Scene& scene, const QString& path, const QString& text) {
    const QStringList names = scene.settings()[settings::clips];
    bool isIndex = false;
    const int index = text.toInt(&isIndex);
    if (!names.contains(text) && !(isIndex && index >= 0 && index < names.size())) {
        QString list;
        for (int which = 0; which < names.size(); ++which) {
            list += QStringLiteral("\n  %1  %2").arg(QString::number(which), oneLine(names[which]));
        }
        orStop<void>(failure((names.isEmpty() ? Text::tr("there is no clip \"%1\": the scene has none")
                                              : Text::tr("there is no clip \"%1\". The clips are:"))
                                 .arg(oneLine(text)) +
                             list),
                     path);
    }
    const QString name = names.contains(text) ? text : names[index];
    if (name != scene.clip()) {
        scene.editRecord({worldId})
            .set(settings::length, keyframes::lengthOnSwitchTo(scene, name))
            .set(settings::clip, name);
    }
}

void setJoint(Scene& scene, const QString& path, const QString& name, const QString& text) {
    const Address address = orStop(findJoint(scene, name), path);
    if (scene.replay() && RecordedNodes(scene).edgeOf(address.node)) {
        printWarning(path, Text::tr("a recorded edge places the node of the joint \"%1\", so setting it moves nothing")
                               .arg(oneLine(name)));
    }
    Record& record = scene.editRecord(address);
    if (!record.isInitial(joint::leaderNode)) {
        orStop<void>(failure(Text::tr("the joint \"%1\" mimics another, so set that one instead").arg(oneLine(name))),
                     path);
    }
    const Result<double> value = notationOf(record, AngleUnit::Degrees).read(text);
    if (!value) {
        stopForUsage(QStringLiteral("--joint %1: %2").arg(oneLine(name), value.error()));
    }
    if (const QString warning = joint::limitWarning(record, *value, {scene}); !warning.isEmpty()) {
        printWarning(path, Text::tr("joint \"%1\": %2").arg(oneLine(name), warning));
    }
    record.set(joint::value, joint::withinLimits(record, *value)).set(joint::isHeld, true);
}

} // namespace

void PlayOptions::addTo(QCommandLineParser& parser) {
    PlayArgument::addTo(parser);
    parser.addOption(
        {"clip", Text::tr("The clip to play, by name or by its index from 0 (default: the first)."), "CLIP"});
    parser.addOption(
        {"step",
         Text::tr("A step of the lesson, by name or by its number from 1: its values, frame, panes and overlays."),
         "STEP"});
    parser.addOption({"key",
                      Text::tr("A key that is down at these frames, as in J@60 or Shift+L@100-129, in place of the "
                               "recorded keys; repeatable."),
                      "KEY@FRAMES"});
    parser.addOption(
        {"joint",
         Text::tr("Set a joint, in degrees or units, or as 1.2rad. Use NODE:NAME where names repeat; repeatable."),
         "NAME=VALUE"});
}

PlayOptions::PlayOptions(const QCommandLineParser& parser)
    : arguments_(fileArguments(parser)), recordings_(parser.values("play")),
      step_(parser.isSet("step") ? std::optional(parser.value("step")) : std::nullopt),
      clip_(parser.isSet("clip") ? std::optional(parser.value("clip")) : std::nullopt) {
    std::ranges::transform(parser.values("key"), std::back_inserter(input_), pressFrom);
    for (const QString& text : parser.values("joint")) {
        const qsizetype sign = text.lastIndexOf(u'=');
        if (sign <= 0) {
            stopForUsage(Text::tr("--joint takes NAME=VALUE, not \"%1\"").arg(oneLine(text)));
        }
        joints_.emplace_back(text.left(sign), text.mid(sign + 1));
    }
}

std::optional<int> PlayOptions::stepIn(const Project& project, const QString& path) const {
    return step_ ? std::optional(orStop(findStep(project.steps, *step_), path)) : std::nullopt;
}

Project PlayOptions::loadRecorded(const QString& path) const {
    Project project = loadOrStop(path, arguments_);
    std::vector<PlayedRecording> more;
    for (const QString& text : recordings_) {
        const PlayArgument argument(text);
        const auto [played, problems] = readToPlay(argument.path, argument.node);
        printProblems(problems, argument.path);
        more.push_back(played);
    }
    for (const QString& warning : more.empty() ? QStringList() : play(project.scene, more)) {
        printWarning(more.size() == 1 ? PlayArgument(recordings_.front()).path : path, warning);
    }
    return project;
}

Project PlayOptions::load(const QString& path) const {
    Project project = loadRecorded(path);
    const std::optional<int> step = stepIn(project, path);
    return played(std::move(project), path, step);
}

Project PlayOptions::played(Project project, const QString& path, std::optional<int> index) const {
    if (index) {
        const LessonStep& step = project.steps[*index];
        project.view = step.view;
        project.scene = step.appliedTo(std::move(project.scene));
    }
    if (clip_) {
        setClip(project.scene, path, *clip_);
    }
    for (const auto& [name, value] : joints_) {
        setJoint(project.scene, path, name, value);
    }
    if (!input_.empty()) {
        project.scene.input = input_;
        const Rig rig(project.scene);
        std::unordered_set<int> warned;
        for (const Record& press : input_) {
            if (!rig.listensTo(keyCodeOf(press)) && warned.insert(keyCodeOf(press)).second) {
                printWarning(path, Text::tr("no animator uses the key %1").arg(chordName(keyCodeOf(press))));
            }
        }
    }
    return project;
}

FaultWatch::FaultWatch(const Scene& scene, const Evaluator& evaluator, QString path, const std::vector<NodeId>& watched)
    : scene_(scene), evaluator_(evaluator), path_(std::move(path)), watched_(watched) {}

void FaultWatch::checkReach(double tick) const {
    if (!evaluator_.hasDataAt(tick)) {
        orStop<void>(failure(FrameError{FrameError::Cause::NoData, worldId}.message(scene_, {})), path_);
    }
}

void FaultWatch::checkData(const Moment& moment) {
    const Rig& rig = evaluator_.rig();
    if (!std::exchange(hasCheckedLoops_, true)) {
        for (const auto& [address, text] : standingProblems(scene_, rig)) {
            if (address.part == Part::Node) {
                printWarning(path_, Text::tr("\"%1\": %2.").arg(oneLine(scene_.name(address.node)), text));
            }
        }
    }
    const auto checkNode = [&](Slot slot) {
        for (const RecordedTrack* track : recordedTracksOf(rig, slot)) {
            if (track->isMissingAt(moment.seconds) && missed_.insert(track).second) {
                printWarning(path_, lackOfDataInWords(*track, moment.seconds));
            }
        }
    };
    for (const NodeId id : watched_) {
        const auto [up, down] = Chain(evaluator_, id, watched_.back(), moment);
        std::ranges::for_each(up, checkNode);
        std::ranges::for_each(down, checkNode);
    }
    std::ranges::for_each(std::views::iota(1, watched_.empty() ? rig.size() : 1), checkNode);
}

void FaultWatch::check(const Moment& moment) {
    checkReach(moment.tick);
    if (scene_.replay()) {
        checkData(moment);
    }
    const Rig& rig = evaluator_.rig();
    for (const Fault& fault : faultsAt(scene_, evaluator_, moment)) {
        const Slot slot = rig.slot(fault.node);
        const bool counts = watched_.empty() || (rig.constraintGraph() && rig.constraintGraph()->contains(slot)) ||
                            std::ranges::any_of(watched_, [&](NodeId id) { return rig.isWithin(rig.slot(id), slot); });
        if (counts && fault.isError) {
            orStop<void>(failure(fault.text), path_);
        } else if (counts && warned_.insert(fault.node).second) {
            printWarning(path_, fault.text);
        }
    }
}

} // namespace orrery
