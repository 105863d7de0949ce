-- Listing a stream's chunks then reads this index alone, and not a page of samples for each.
DROP INDEX chunk_by_stream;
CREATE INDEX chunk_by_stream ON chunk (build, stream, first_us, last_us, checksum);
