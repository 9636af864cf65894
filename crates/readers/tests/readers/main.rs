mod matrix;
mod matrix_forms;
mod words;
mod words_forms;
