#include "ui/inspector/camera_section.h"

#include "core/animators/facing.h"
#include "core/animators/presets.h"
#include "core/edit/follow_ups.h"
#include "core/edit/node_edits.h"
#include "core/scene/camera_axes.h"
#include "core/text/text.h"
#include "ui/forms/form_dialog.h"
#include "ui/inspector/page.h"
#include "ui/widgets/plain_text.h"
#include "ui/widgets/section.h"

#include <QBoxLayout>
#include <QLabel>
#include <QToolButton>

namespace orrery {
namespace {

const Typed<double> focalLength{{
    .key = "focal",
    .label = QT_TRANSLATE_NOOP("Label", "Focal length (px)"),
    .help = QT_TRANSLATE_NOOP("Label", "In pixels, as a calibration's fy, or in millimetres."),
    .initial = 525.0,
    .range = positive,
}};

const Typed<double> imageHeight{{
    .key = "height",
    .label = QT_TRANSLATE_NOOP("Label", "Image height (px)"),
    .help = QT_TRANSLATE_NOOP("Label", "In the same unit: the picture's pixels, or the sensor's millimetres."),
    .initial = 480.0,
    .range = positive,
}};

const Schema lensSchema{.properties = {&focalLength, &imageHeight}};

QToolButton* newFocalButton(Page& page) {
    auto* button = new QToolButton;
    button->setObjectName("from-focal-length");
    button->setProperty("role", "button");
    button->setText(Text::tr("From a Focal Length…"));
    button->setToolTip(Text::tr("Work out the field of view from a focal length and the image's height"));
    QObject::connect(button, &QToolButton::clicked, &page, [&page, &workspace = page.workspace()] {
        const NodeId id = page.ids().back();
        if (const std::optional<Record> lens =
                askForRecord(*page.window(), workspace, Text::tr("Field of View"), Record(lensSchema))) {
            const double fov = glm::degrees(2 * std::atan((*lens)[imageHeight] / (2 * (*lens)[focalLength])));
            workspace.report(workspace.document().setValues(
                Text::tr("Set the field of view of %1").arg(nodesInWords(workspace.scene(), {id})),
                {{{id}, &nodes::fov, fov}}));
        }
    });
    return button;
}

} // namespace

QWidget* newCameraSection(Page& page) {
    Workspace& workspace = page.workspace();
    QLabel* warning = plainLabel({}, "warning");
    warning->setObjectName("misaimed");
    warning->setWordWrap(true);
    auto* aim = new QToolButton;
    aim->setObjectName("aim-lens");
    aim->setProperty("role", "button");
    aim->setText(Text::tr("Aim the Lens"));
    aim->setToolTip(Text::tr("Have its animators aim the direction in which the camera looks"));

    auto* body = new QWidget;
    auto* column = new QVBoxLayout(body);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(3);
    column->addWidget(page.newForm({&nodes::fov, &nodes::nearClip, &nodes::farClip, &nodes::cameraAxes}));
    column->addWidget(newFocalButton(page), 0, Qt::AlignLeft);
    column->addWidget(warning);
    column->addWidget(aim, 0, Qt::AlignLeft);

    QObject::connect(aim, &QToolButton::clicked, &page, [&page, &workspace] {
        const NodeId id = page.ids().back();
        workspace.report(
            workspace.document().setValues(Text::tr("Aim the lens of %1").arg(nodesInWords(workspace.scene(), {id})),
                                           editsToAimLens(workspace.scene(), id)));
    });
    QObject::connect(&page, &Page::valuesChanged, body, [=, &page, &scene = workspace.scene()] {
        const NodeId id = page.ids().back();
        const std::vector<ValueEdit> edits = editsToAimLens(scene, id);
        warning->setVisible(!edits.empty());
        aim->setVisible(!edits.empty());
        if (!edits.empty()) {
            const Record& animator = scene.record(edits.front().address);
            warning->setText(Text::tr("%1 aims its %2, but the camera looks along its %3.")
                                 .arg(animatorName(animator), directionInWords(*aimedAxisOf(animator)),
                                      directionInWords(facingOf(scene.node(id), scene.convention()))));
        }
    });
    return new Section("camera", Page::tr("Camera"), body);
}

} // namespace orrery
