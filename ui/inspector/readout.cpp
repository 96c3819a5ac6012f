#include "ui/inspector/readout.h"

#include "core/text/text.h"
#include "ui/inspector/property_form.h"
#include "ui/widgets/matrix_view.h"
#include "ui/widgets/node_picker.h"
#include "ui/widgets/plain_text.h"
#include "ui/widgets/vector_field.h"

#include <QFormLayout>
#include <QLabel>

#include <cmath>

namespace orrery {
namespace {

/// Rounding leaves specks such as 1e-16 where the answer is 0. `typical` is the size of the numbers beside them.
void showVector(VectorField& row, const Vec3& vector, double typical) {
    for (int axis = 0; axis < 3; ++axis) {
        row.field(axis).setValue(std::abs(vector[axis]) < 1e-12 * typical ? 0 : vector[axis]);
    }
}

} // namespace

Readout::Readout(Page& page)
    : page_(page), form_(newFormLayout(this)), picker_(new NodePicker(page.workspace(), tr("Measured in"))),
      position_(addRow(nodes::position, tr("Position"))), rotation_(addRow(nodes::rotation, tr("Rotation"))),
      scale_(addRow(nodes::scale, tr("Scale"))), matrix_(new MatrixView), problem_(plainLabel({}, "warning")) {
    form_->addRow(newRowLabel(tr("Matrix"), tr("Takes a point of the node's frame to the chosen frame. Its columns "
                                               "are the node's x, y and z axes and its origin.")),
                  matrix_);
    problem_->setWordWrap(true);
    form_->addRow(problem_);

    const auto refreshAll = [this] {
        picker_->setNode(frame());
        refresh();
    };
    connect(picker_, &NodePicker::picked, this, [this, refreshAll](NodeId id) {
        page_.memory().measuredIn = id;
        refreshAll();
    });
    connect(&page, &Page::valuesChanged, this, refreshAll);
    connect(&page, &Page::timeChanged, this, &Readout::refresh);
}

QWidget* Readout::picker() const {
    return picker_;
}

VectorField* Readout::addRow(const Property& property, const QString& label) {
    auto* row = new VectorField(tr("%1 now").arg(label));
    row->setObjectName(property.key);
    for (int axis = 0; axis < 3; ++axis) {
        row->field(axis).setReadOnly(true);
        row->field(axis).setProperty("live", true);
        row->field(axis).setFocusPolicy(Qt::ClickFocus);
        row->field(axis).setSuffix(property.unit == Unit::Degrees ? QStringLiteral("°") : QString());
    }
    form_->addRow(newRowLabel(label, tr("At this moment, with every animator and ancestor, in the chosen frame.")),
                  row);
    return row;
}

NodeId Readout::frame() const {
    const NodeId chosen = page_.memory().measuredIn;
    return page_.workspace().scene().contains(chosen) ? chosen : worldId;
}

void Readout::refresh() {
    const NodeId id = page_.ids().back();
    const Result<Affine> matrix = page_.workspace().transformNow(id, frame());
    problem_->setText(matrix ? QString() : matrix.error());
    if (form_->isRowVisible(problem_) == matrix.has_value()) {
        for (int row = 0; row < form_->rowCount(); ++row) {
            form_->setRowVisible(row, (row == form_->rowCount() - 1) != matrix.has_value());
        }
    }
    if (matrix) {
        const Placement authored = page_.workspace().scene().node(id).placement();
        const Placement now = decompose(*matrix, {.order = authored.order, .scale = authored.scale});
        showVector(*position_, now.position, std::max(1.0, magnitude(now.position)));
        showVector(*rotation_, now.rotation, 360);
        showVector(*scale_, now.scale, magnitude(now.scale));
        matrix_->setMatrix(*matrix);
    }
}

} // namespace orrery
