#include "ui/shell/project/gallery.h"

#include "core/io/formats.h"
#include "ui/theme/theme.h"
#include "ui/viewport/picture/snapshot.h"
#include "ui/widgets/plain_text.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QLabel>
#include <QListWidget>

namespace orrery {
namespace {

constexpr QSize thumbnailSize(200, 150);
constexpr int galleryColumns = 5;

} // namespace

Gallery::Gallery(QWidget& window) : QDialog(&window), list_(new QListWidget) {
    setWindowTitle(tr("Examples"));
    const QSize cell = thumbnailSize + QSize(14, 2 * fontMetrics().height() + 4);
    list_->setAccessibleName(windowTitle());
    list_->setViewMode(QListView::IconMode);
    list_->setMovement(QListView::Static);
    list_->setResizeMode(QListView::Adjust);
    list_->setIconSize(thumbnailSize);
    list_->setGridSize(cell);
    list_->setMinimumSize(cell);
    QPixmap blank(thumbnailSize);
    blank.fill(Theme::current().viewport);
    for (const Example& example : examples_) {
        translateExample(projects_.emplace_back(loadProject(example.path).project.value()));
        new QListWidgetItem(blank, tr("%1. %2").arg(QString::number(projects_.size()), example.title), list_);
    }
    QLabel* notes = plainLabel();
    notes->setObjectName("notes");
    notes->setWordWrap(true);
    notes->setAlignment(Qt::AlignTop);
    notes->setMinimumHeight(3 * fontMetrics().lineSpacing());
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Open | QDialogButtonBox::Cancel);
    auto* column = new QVBoxLayout(this);
    column->addWidget(
        plainLabel(tr("Each has a lesson that ends with a goal. They are in the order of a course."), "hint"));
    column->addWidget(list_, 1);
    column->addWidget(notes);
    column->addWidget(buttons);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(list_, &QListWidget::itemDoubleClicked, this, &QDialog::accept);
    connect(list_, &QListWidget::currentRowChanged, notes, [this, notes](int row) {
        notes->setText(projects_.at(std::max(row, 0)).scene.settings()[settings::notes]);
    });
    connect(&drawSoon_, &QTimer::timeout, this, &Gallery::drawNext);
    list_->setCurrentRow(0);
    list_->setFocus();
    resize(QSize(galleryColumns * cell.width() + 50, 2 * cell.height() + 9 * fontMetrics().height())
               .boundedTo(window.size()));
    drawSoon_.start(1);
}

const Example& Gallery::chosen() const {
    return examples_.at(std::max(list_->currentRow(), 0));
}

void Gallery::drawNext() {
    const Project& project = projects_[drawn_];
    const Record& values = project.scene.settings();
    PaneState pane = project.view.panes.front();
    pane.options.set(panes::labels, Labelling::None).set(panes::grid, false);
    pane.otherGrids.clear();
    // At twice the size, lines come out thin enough for so small a picture.
    const Snapshot snapshot{.panes = {pane},
                            .moment = Moment::atTick(std::round(values[settings::length] / 4), values[settings::fps]),
                            .size = 2 * thumbnailSize,
                            .drawn = project.view.overlays,
                            .namesFrames = false};
    if (const Result<QImage> image = takeSnapshot(CompiledScene(project.scene), snapshot, Theme::current(), painter_)) {
        QIcon picture;
        for (const QIcon::Mode mode : {QIcon::Normal, QIcon::Selected}) {
            picture.addPixmap(QPixmap::fromImage(*image), mode);
        }
        list_->item(drawn_)->setIcon(picture);
    }
    if (++drawn_ == list_->count()) {
        drawSoon_.stop();
    }
}

} // namespace orrery
