#include "ui/inspector/readout.h"

#include "core/edit/keyframe_edits.h"
#include "core/edit/measured.h"
#include "core/edit/node_edits.h"
#include "core/eval/reach_gap.h"
#include "core/scene/node_lookup.h"
#include "core/text/text.h"
#include "ui/forms/node_picker.h"
#include "ui/forms/property_form.h"
#include "ui/widgets/matrix_view.h"
#include "ui/widgets/plain_text.h"
#include "ui/widgets/section.h"

#include <QLabel>
#include <QVBoxLayout>

namespace orrery {

class Readout::Measurement : public Binding {
public:
    Measurement(Readout& readout, const Property& property)
        : Binding(readout.page_.workspace(), property, &readout), readout_(readout) {
        connect(&readout, &Readout::refreshed, this, &Binding::changed);
    }

    bool isLive() const override { return true; }

private:
    const Record& record(std::size_t) const override { return readout_.values_; }

    Outcome show(const Update& update) override {
        Document& document = workspace().document();
        const NodeId id = readout_.page_.ids().back();
        const QString title = Readout::tr("Edit %1: %2 in %3")
                                  .arg(nodesInWords(document.scene(), {id}), translatedLabel(description().label),
                                       shownName(document.scene(), readout_.frame(), 30));
        return document.preview(title, [&] {
            const Vec3 wanted = std::get<Vec3>(update(firstRecord().value(description())));
            return editsFor(id, wanted).and_then([&](const std::vector<ValueEdit>& edits) {
                return document.setValues(title,
                                          asKeyframeEdits(document.scene(), workspace().clock().moment(), edits));
            });
        });
    }

    Result<std::vector<ValueEdit>> editsFor(NodeId id, const Vec3& wanted) {
        const CompiledScene& compiled = workspace().exact();
        const Moment moment = workspace().clock().moment();
        const std::optional<ArmMove::Moved> arm =
            workspace().tools()[tools::byJoints]
                ? armMovedToMeasure(compiled, moment, id, readout_.frame(), description(), wanted)
                : std::nullopt;
        gap_ = arm ? arm->gap : std::nullopt;
        if (arm) {
            return arm->edits;
        }
        return editsToMeasure(compiled, moment, id, readout_.frame(), description(), wanted);
    }

    void keep() override {
        workspace().document().commitPreview();
        if (const std::optional<ArmMove::Gap> gap = std::exchange(gap_, std::nullopt)) {
            const QString size = gapInWords(gap->solution, workspace().tools()[tools::angles]);
            emit workspace().remarked(
                Text::tr("Not reached: %1. %2").arg(size, limitsInWords(gap -> atLimits)).trimmed());
        }
    }

    Readout& readout_;
    std::optional<ArmMove::Gap> gap_;
};

Readout::Readout(Page& page)
    : page_(page), values_(measured::schema), picker_(new NodePicker(page.workspace(), tr("Measured in"))),
      form_(
          new PropertyForm(measured::schema.properties,
                           [this](const Property& property) -> Binding& { return *new Measurement(*this, property); })),
      matrix_(new MatrixView), matrixFold_(new Section("matrix", tr("Matrix"), matrix_, nullptr, Section::Rank::Minor)),
      problem_(plainLabel({}, "warning")) {
    matrix_->setToolTip(tr("Takes a point of the node's frame to the chosen frame. Its columns "
                           "are the node's x, y and z axes and its origin."));
    problem_->setWordWrap(true);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(3);
    column->addWidget(form_);
    column->addWidget(matrixFold_);
    column->addWidget(problem_);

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

NodeId Readout::frame() const {
    const NodeId chosen = page_.memory().measuredIn;
    return page_.workspace().scene().contains(chosen) ? chosen : worldId;
}

void Readout::refresh() {
    const NodeId id = page_.ids().back();
    const Result<Affine> matrix = page_.workspace().transformNow(id, frame());
    problem_->setText(matrix ? QString() : matrix.error());
    problem_->setVisible(!matrix);
    form_->setVisible(matrix.has_value());
    matrixFold_->setVisible(matrix.has_value());
    if (matrix) {
        values_ = measureToShow(page_.workspace().scene().node(id), *matrix);
        matrix_->setMatrix(fullMatrix(*matrix));
        emit refreshed();
    }
}

} // namespace orrery
