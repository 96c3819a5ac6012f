#include "ui/lesson/slider_card.h"

#include "core/text/numbers.h"
#include "ui/widgets/jump_slider.h"
#include "ui/widgets/plain_text.h"

#include <QGridLayout>
#include <QLabel>
#include <QScopedValueRollback>

namespace orrery {

class SliderCard::Row : public QWidget {
public:
    Row(Workspace& workspace, Slider slider)
        : workspace_(workspace), slider_(std::move(slider)), value_(plainLabel({}, "heading")),
          handle_(new JumpSlider) {
        QLabel* name = plainLabel(slider_.label);
        name->setWordWrap(true);
        value_->setObjectName("value");
        handle_->setObjectName("slider");
        handle_->setAccessibleName(slider_.label);
        handle_->setRange(0, static_cast<int>(slider_.lastNotch - slider_.firstNotch));
        auto* grid = new QGridLayout(this);
        grid->setContentsMargins(0, 0, 0, 0);
        grid->setSpacing(2);
        grid->addWidget(name, 0, 0);
        grid->addWidget(value_, 0, 1);
        grid->addWidget(handle_, 1, 0, 1, 2);
        grid->setColumnStretch(0, 1);
        connect(handle_, &QSlider::valueChanged, this, [this](int position) { slide(position); });
        connect(handle_, &QSlider::sliderReleased, &workspace.document(), &Document::commitPreview);
    }

    void refresh() {
        const Scene& scene = workspace_.scene();
        const double value = slider_.number.valueIn(scene);
        const Notation notation =
            slider_.number.isAngleIn(scene) ? Notation::angle(workspace_.tools()[tools::angles]) : Notation();
        const auto decimals = static_cast<int>(std::max(2.0, std::ceil(-std::log10(notation.shown(slider_.step)))));
        value_->setText(roundedNumber(notation.shown(value), decimals) + notation.unit());
        if (!handle_->isSliderDown() && !isSliding_) {
            const QSignalBlocker quiet(handle_);
            handle_->setValue(qRound(slider_.nearest(value) / slider_.step - slider_.firstNotch));
        }
    }

private:
    void slide(int position) {
        const QScopedValueRollback guard(isSliding_, true);
        Document& document = workspace_.document();
        const QString title = SliderCard::tr("Set %1").arg(slider_.label);
        workspace_.report(document.preview(title, [&] {
            return document.setValues(
                title, {slider_.number.editTo(document.scene(), slider_.valueAt(slider_.firstNotch + position))});
        }));
        if (!handle_->isSliderDown()) {
            document.commitPreview();
        }
    }

    Workspace& workspace_;
    Slider slider_;
    QLabel* value_;
    QSlider* handle_;
    bool isSliding_ = false;
};

SliderCard::SliderCard(Workspace& workspace) : workspace_(workspace) {
    setObjectName("sliders");
    setProperty("role", "card");
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(8, 6, 8, 6);
    column->setSpacing(6);
    hide();
    connect(&workspace.document().lessonEditor(), &LessonEditor::changed, this, &SliderCard::takeStep);
    connect(&workspace.document(), &Document::changed, this,
            [this](const Change& change) { change.kind == Change::Kind::Values ? refresh() : takeStep(); });
    connect(&workspace.tools(), &LiveRecord::changed, this, &SliderCard::refresh);
}

void SliderCard::takeStep() {
    const LessonStep* step = workspace_.document().lessonEditor().shown();
    if (const std::vector<Slider> wanted = step ? slidersOf(workspace_.scene(), step->record) : std::vector<Slider>();
        wanted != sliders_) {
        sliders_ = wanted;
        for (Row* row : std::exchange(rows_, {})) {
            row->hide();
            row->deleteLater();
        }
        for (const Slider& slider : sliders_) {
            layout()->addWidget(rows_.emplace_back(new Row(workspace_, slider)));
            rows_.back()->setObjectName(QStringLiteral("row%1").arg(rows_.size() - 1));
        }
    }
    setVisible(!sliders_.empty());
    refresh();
}

void SliderCard::refresh() {
    std::ranges::for_each(rows_, &Row::refresh);
}

} // namespace orrery
