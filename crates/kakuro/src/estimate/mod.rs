//! Estimating the share of unique fillings, where a census is out of reach.
