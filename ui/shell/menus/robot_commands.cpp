#include "core/edit/copies.h"
#include "core/edit/node_edits.h"
#include "core/edit/pose_edits.h"
#include "core/edit/scene_size.h"
#include "core/io/urdf/urdf_writer.h"
#include "core/poses/dh_table.h"
#include "core/scene/node_lookup.h"
#include "core/text/numbers.h"
#include "core/text/text.h"
#include "ui/forms/text_dialog.h"
#include "ui/shell/menus/menus.h"
#include "ui/widgets/command.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMenu>
#include <QRegularExpression>

namespace orrery {
namespace {

/// The turn whose order or unit the text leaves open.
const Typed<PoseText::Turn> openTurn{{.key = "open", .type = ValueType::Choice, .initial = 0, .offered = never}};

template <PoseText::Turn turn>
bool isOpen(const Record& options) {
    return options[openTurn] == turn;
}

const Typed<NodeId> poseFrame{{
    .key = "in",
    .label = QT_TRANSLATE_NOOP("Label", "In"),
    .help = QT_TRANSLATE_NOOP("Label", "The frame to measure in."),
    .type = ValueType::Link,
    .range = {worldId, maximumNodeId},
}};

const Typed<int> quaternionOrder{{
    .key = "order",
    .label = QT_TRANSLATE_NOOP("Label", "Quaternion"),
    .help = QT_TRANSLATE_NOOP("Label", "The order of its four numbers."),
    .type = ValueType::Choice,
    .initial = 0,
    .choices = {{"xyzw", QT_TRANSLATE_NOOP("Label", "x, y, z, w (ROS, SciPy, Unity)")},
                {"wxyz", QT_TRANSLATE_NOOP("Label", "w, x, y, z (MATLAB, MuJoCo, Blender)")}},
    .offered = isOpen<PoseText::Turn::Quaternion>,
}};

const Typed<int> matrixOrder{{
    .key = "layout",
    .label = QT_TRANSLATE_NOOP("Label", "Matrix"),
    .help = QT_TRANSLATE_NOOP("Label", "The order of the rotation's nine numbers."),
    .type = ValueType::Choice,
    .initial = 0,
    .choices = {{"rows", QT_TRANSLATE_NOOP("Label", "Row by row")},
                {"columns", QT_TRANSLATE_NOOP("Label", "Column by column")}},
    .offered = isOpen<PoseText::Turn::Matrix>,
}};

const Typed<int> angleKind{{
    .key = "turn",
    .label = QT_TRANSLATE_NOOP("Label", "Rotation"),
    .help = QT_TRANSLATE_NOOP("Label", "What its three numbers are."),
    .type = ValueType::Choice,
    .initial = 0,
    .choices = {{"rpy", QT_TRANSLATE_NOOP("Label", "Roll, pitch and yaw")},
                {"vector", QT_TRANSLATE_NOOP("Label", "A rotation vector")}},
    .offered = isOpen<PoseText::Turn::Angles>,
}};

const Typed<AngleUnit> typedAngles{{
    .key = "angles",
    .label = QT_TRANSLATE_NOOP("Label", "Angles"),
    .help = QT_TRANSLATE_NOOP("Label", "The unit of the angles that name none."),
    .type = ValueType::Choice,
    .initial = 0,
    .choices = {{"degrees", QT_TRANSLATE_NOOP("Label", "Degrees")}, {"radians", QT_TRANSLATE_NOOP("Label", "Radians")}},
    .offered =
        [](const Record& options) {
            return !options.schema().has(openTurn) || isOpen<PoseText::Turn::Angles>(options);
        },
}};

const Typed<int> typedLengths{{
    .key = "lengths",
    .label = QT_TRANSLATE_NOOP("Label", "Lengths"),
    .help = QT_TRANSLATE_NOOP("Label", "The unit of the lengths that name none."),
    .type = ValueType::Choice,
    .initial = 0,
    .choices = {{"m", QT_TRANSLATE_NOOP("Label", "Metres, as the scene")},
                {"mm", QT_TRANSLATE_NOOP("Label", "Millimetres")}},
}};

const Typed<bool> isInverse{{
    .key = "inverse",
    .label = QT_TRANSLATE_NOOP("Label", "Inverse"),
    .help =
        QT_TRANSLATE_NOOP("Label", "The text has the frame as the node sees it, as a camera's extrinsics often do."),
    .type = ValueType::Flag,
    .initial = false,
}};

const Typed<int> dhConvention{{
    .key = "convention",
    .label = QT_TRANSLATE_NOOP("Label", "Convention"),
    .help = QT_TRANSLATE_NOOP("Label", "The order in which a row's four numbers act."),
    .type = ValueType::Choice,
    .initial = 0,
    .choices = {{"standard", QT_TRANSLATE_NOOP("Label", "Standard: Rz(θ) Tz(d) Tx(a) Rx(α)")},
                {"modified", QT_TRANSLATE_NOOP("Label", "Modified: Rx(α) Tx(a) Rz(θ) Tz(d)")}},
}};

const Schema poseOptions{.properties = {&poseFrame, &openTurn, &quaternionOrder, &matrixOrder, &angleKind, &typedAngles,
                                        &typedLengths, &isInverse}};
const Schema dhOptions{.properties = {&dhConvention, &typedAngles, &typedLengths}};

double unitIn(const Record& options) {
    return options[typedLengths] == 0 ? 1 : 0.001;
}

Result<QString> pastePoseAs(Workspace& workspace, NodeId id, const PoseText& text, const Record& options) {
    const Scene& scene = workspace.scene();
    const PoseText::Choices choices{.isWFirst = options[quaternionOrder] == 1,
                                    .isByColumns = options[matrixOrder] == 1,
                                    .isInDegrees = options[typedAngles] == AngleUnit::Degrees,
                                    .isRotationVector = options[angleKind] == 1,
                                    .isInverse = options[isInverse],
                                    .unit = unitIn(options)};
    const Result<Affine> pose = text.matrix(choices);
    if (!pose) {
        return failure(pose.error());
    }
    const Placement placed = decompose(*pose);
    QStringList lines{Text::tr("Read as %1: %2 in the frame of %3.")
                          .arg(text.inWords(choices), shownName(scene, id), shownName(scene, options[poseFrame])),
                      text.position ? Text::tr("Position (%1)").arg(roundedVector(placed.position, 6))
                                    : Text::tr("Its position stays."),
                      text.turn == PoseText::Turn::None
                          ? Text::tr("Its rotation stays.")
                          : Text::tr("Roll, pitch and yaw (%1)°").arg(roundedVector(placed.rotation, 3))};
    if (!text.frame.isEmpty() && !findNode(scene, text.frame)) {
        lines << Text::tr("The text names the frame \"%1\", which the scene lacks.").arg(oneLine(text.frame));
    }
    if (magnitude(placed.scale - 1.0) + magnitude(placed.shear) > 1e-9) {
        lines << Text::tr("It is no rotation: it also scales, shears or mirrors.");
    }
    return setPose(workspace.document(), workspace.exact(), workspace.clock().moment(), id, options[poseFrame], text,
                   *pose)
        .map([&] { return lines.join(u'\n'); });
}

void addArm(Workspace& workspace, QWidget& window) {
    const NodeId parent = workspace.selection().current();
    const auto edit = [&](const QString& text, const Record& options) {
        return readDhTable(text, options[typedAngles], unitIn(options)).map([&](const std::vector<DhRow>& rows) {
            std::vector<Node> arm = armOf(rows, options[dhConvention] == 1);
            // The table's first axis is z, and a new arm should stand.
            if (parent == worldId && workspace.scene().convention().upAxis == UpAxis::Y) {
                arm.front().values.set(nodes::rotation, {-90, 0, 0});
            }
            Scene source;
            source.editRecord({worldId}) = workspace.scene().settings();
            source.insert({}, std::move(arm));
            importScene(workspace.document(), source, {}, parent);
            const auto isSmall = [](const DhRow& row) { return row.alpha != 0 && std::abs(row.alpha) < 3.2; };
            return Text::tr("Joints that turn: %1. Joints that slide: %2.")
                       .arg(std::ranges::count_if(rows, [](const DhRow& row) { return !row.slides && !row.isFixed; }))
                       .arg(std::ranges::count_if(rows, &DhRow::slides)) +
                   (std::ranges::any_of(rows, isSmall)
                        ? u'\n' + Text::tr("Alpha is only a few degrees. Is it in radians?")
                        : QString());
        });
    };
    const QString pasted = QGuiApplication::clipboard()->text().left(100'000);
    editInDialog(
        window, workspace,
        {.title = Text::tr("Arm from a DH Table"),
         .undoTitle = Text::tr("Add an arm"),
         .hint = Text::tr("A row for each joint, under a heading with the columns in any order. Write q in d for a "
                          "joint that slides, and q + 90 for an offset."),
         .text = readDhTable(pasted, AngleUnit::Degrees, 1) ? pasted : "a    alpha    d    theta\n",
         .read =
             [wasModified = false](const QString& text, LiveRecord& options) mutable {
                 const bool isModified = text.contains(QRegularExpression("[in] ?[-−] ?1"));
                 if (std::exchange(wasModified, isModified) != isModified) {
                     options.set(dhConvention, isModified ? 1 : 0);
                 }
             },
         .edit = edit},
        Record(dhOptions));
    workspace.fitToolsToScene();
}

} // namespace

void pastePose(Workspace& workspace, QWidget& window) {
    const NodeId id = workspace.selection().current();
    const auto read = [&workspace, id, named = QString()](const QString& typed, LiveRecord& options) mutable {
        const PoseText text = PoseText::read(typed).value_or(PoseText());
        options.set(openTurn, text.isCertain ? PoseText::Turn::None : text.turn);
        if (const NodeId parent = workspace.scene().node(id).parent; std::exchange(named, text.frame) != text.frame) {
            options.set(poseFrame,
                        text.frame.isEmpty() ? parent : findNode(workspace.scene(), text.frame).value_or(parent));
        }
    };
    editInDialog(
        window, workspace,
        {.title = Text::tr("Paste a Pose"),
         .undoTitle = Text::tr("Paste the pose of %1").arg(nodesInWords(workspace.scene(), {id})),
         .hint = Text::tr("A quaternion, a matrix, YAML, the output of tf2_echo, or a URDF origin."),
         .text = QGuiApplication::clipboard()->text().left(20'000),
         .read = read,
         .edit =
             [&](const QString& typed, const Record& options) {
                 return PoseText::read(typed).and_then(
                     [&](const PoseText& text) { return pastePoseAs(workspace, id, text, options); });
             }},
        Record(poseOptions).set(poseFrame, workspace.scene().node(id).parent).set(typedAngles, AngleUnit::Radians));
}

void addPoseCommands(QMenu& menu, Workspace& workspace) {
    const auto copyUrdf = [&workspace] {
        workspace.report(urdfFragment(workspace.scene(), workspace.selection().ids(), workspace.compiled().library())
                             .map([](const Writing& writing) {
                                 QGuiApplication::clipboard()->setText(QString::fromUtf8(writing.bytes));
                                 return writing.warnings.join(u'\n');
                             }));
    };
    needSelection(workspace,
                  {addCommand(menu,
                              {"paste-pose", Text::tr("Paste a P&ose…"),
                               Text::tr("Place the selected node by a matrix, a quaternion or an origin")},
                              [&menu, &workspace] { pastePose(workspace, *menu.parentWidget()->window()); }),
                   addCommand(menu,
                              {"copy-links", Text::tr("Copy as URD&F"),
                               Text::tr("Copy the selection's links and joints, to paste into a robot's file")},
                              copyUrdf)});
}

void addRobotParts(QMenu& menu, Workspace& workspace) {
    needSelection(workspace, {addCommand(menu,
                                         {"add-optical-frame",
                                          Text::tr("Optical Frame"),
                                          Text::tr("Add a camera with z ahead and y down, under the selected camera or "
                                                   "under a link whose x points ahead"),
                                          {},
                                          "camera"},
                                         [&workspace] {
                                             addNode(workspace.document(),
                                                     opticalFrameFor(workspace.scene(), workspace.selection().current(),
                                                                     workspace.document().newId(),
                                                                     usualSizeIn(workspace.exact())));
                                         })});
    addCommand(menu,
               {"add-dh-arm", Text::tr("Arm from a DH Table…"),
                Text::tr("Build an arm from its Denavit-Hartenberg parameters")},
               [&menu, &workspace] { addArm(workspace, *menu.parentWidget()->window()); });
}

} // namespace orrery
